import { useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import type { OverlayState } from '#shared/contracts/overlay';
import { partKinds, type PartKind } from '#shared/scenes';
import type { Boxes } from '../layout/geometry';
import { emptyAir, type Air } from '../queue/air';
import { arrange, shownParts } from './arrange';
import { GuestCards } from './guest-cards';
import { isPartUp, parts } from './parts';
import { lookOf, UploadedFont } from './stage-look';
import { useSize } from './use-size';
import './stage.css';

interface Props {
  state: OverlayState;
  air?: Air;
  /** Plays above the alert. */
  video?: ReactNode;
  /** For a page in the app: things stand where they are put at once, and no stars fly. */
  still?: boolean;
  /** The editor's arrangement, which has room for the parts that are not up. */
  boxes?: Boxes;
}

/** The stage is drawn for every gift of a rush, and finding room between faces takes milliseconds. */
function useArranged(
  state: OverlayState,
  frame: ReturnType<typeof useSize>,
  kindsUp: string,
): Boxes {
  const { show, guests, design, scene } = state;
  const kindsShown = shownParts(state).join();
  return useMemo(() => {
    if (!frame) return {};
    const isUp = (kind: PartKind): boolean => kindsUp.split(',').includes(kind);
    const ratio = frame.width / frame.height;
    return arrange({ show, guests, design, scene }, ratio, isUp, kindsShown.split(','));
  }, [show, guests, design, scene, frame, kindsUp, kindsShown]);
}

/** Draws the overlay to fill its parent. Every part scales with its own box. */
export function Stage(props: Props): ReactElement {
  const { state, air = emptyAir, video, still = false } = props;
  const element = useRef<HTMLDivElement>(null);
  const frame = useSize(element);
  const up = partKinds.filter((kind) => isPartUp(kind, state));
  const arranged = useArranged(state, frame, up.join());
  const boxes = props.boxes ?? arranged;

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
      {state.scene.backdrop && <div className="ov-backdrop" />}
      <GuestCards state={state} air={air} place={place} sizes={JSON.stringify([frame, boxes])} />
      <div className="ov-sky" />
      {up.map((kind) => place(kind, parts[kind]?.draw({ state, air, video, still })))}
    </div>
  );
}
