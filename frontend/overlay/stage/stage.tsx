import { useRef, type ReactElement, type ReactNode } from 'react';
import type { OverlayState } from '#shared/contracts/overlay';
import { partKinds, type PartKind } from '#shared/scenes';
import { leaderOf, scoreOf } from '#shared/score';
import { emptyAir, type Air } from '../queue/air';
import { arrange } from './arrange';
import { GuestCard } from './guest-card';
import { parts } from './parts';
import { guestBoxName } from './seating';
import { lookOf, UploadedFont } from './stage-look';
import { scoredGuests } from './standings';
import { useSize } from './use-size';
import './stage.css';

interface Props {
  state: OverlayState;
  air?: Air;
  /** Plays above the alert. */
  video?: ReactNode;
  /** For a page in the app: things stand where they are put at once, and no stars fly. */
  still?: boolean;
}

/** Draws the overlay to fill its parent. Every part scales with its own box. */
export function Stage({ state, air = emptyAir, video, still = false }: Props): ReactElement {
  const { design, guests, donateUrl } = state;
  const scored = scoredGuests(state);
  const leaderId = leaderOf(scored, design.score);
  const element = useRef<HTMLDivElement>(null);
  const frame = useSize(element);
  const isUp = (kind: PartKind): boolean => kind in parts && (parts[kind]?.isUp?.(state) ?? true);
  const boxes = frame ? arrange(state, frame.width / frame.height, isUp) : {};
  const onAir = [air.alert, ...air.combos].filter((showing) => showing && !showing.leaving);

  function place(name: string, content: ReactNode): ReactNode {
    const box = boxes[name];
    if (!box || !frame) return null;
    const style = {
      translate: `${Math.round(box.x * frame.width)}px ${Math.round(box.y * frame.height)}px`,
      width: Math.round(box.width * frame.width),
      height: Math.round(box.height * frame.height),
    };
    return (
      <div key={name} className="ov-box" data-box={name} style={style}>
        {content}
      </div>
    );
  }

  return (
    <div ref={element} className="ov-stage" data-still={still || undefined} style={lookOf(state)}>
      <UploadedFont url={state.media.fontUrl} />
      {guests.map((guest, seat) =>
        place(
          guestBoxName(guest.id),
          <GuestCard
            guest={guest}
            stars={scoreOf(scored[seat] ?? guest, design.score)}
            leads={guest.id === leaderId}
            donateUrl={design.showGuestQrCodes ? donateUrl : null}
            glow={
              onAir.find(
                (showing) =>
                  showing?.gift.guestId === guest.id || showing?.gift.recipient === 'panel',
              )?.tier.color
            }
          />,
        ),
      )}
      <div className="ov-sky" />
      {partKinds.map((kind) => isUp(kind) && place(kind, parts[kind]?.draw({ state, air, video })))}
    </div>
  );
}
