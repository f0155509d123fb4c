import { useRef, type ReactElement, type ReactNode } from 'react';
import type { OverlayState } from '#shared/contracts/overlay';
import { leaderOf, scoreOf } from '#shared/score';
import type { Air } from '../queue/air';
import { GuestCard } from './guest-card';
import { guestBoxName } from './seating';
import { scoredGuests } from './standings';
import { useFittedText } from './use-fitted-text';

interface Props {
  state: OverlayState;
  air: Air;
  place: (name: string, content: ReactNode) => ReactNode;
  /** Changes whenever a card's box does. */
  sizes: string;
}

/** The cards of the guests who have a seat. Their names are fitted together, so they are of one size. */
export function GuestCards({ state, air, place, sizes }: Props): ReactElement {
  const { design, scene, donateUrl } = state;
  const guests = scoredGuests(state);
  const leaderId = scene.showScores && leaderOf(guests, design.score);
  const withCodes = design.showGuestQrCodes && !scene.nameplates;
  const onAir = [air.alert, ...air.combos].filter((showing) => showing && !showing.leaving);
  const element = useRef<HTMLDivElement>(null);
  const look = [sizes, withCodes, scene.nameplates, scene.showScores, state.theme.fontFamily];
  useFittedText(element, 0.68, [...look, ...guests.map(({ name }) => name)].join(), 'width');

  return (
    <div ref={element} className="ov-cards">
      {state.guests.map((guest, seat) =>
        place(
          guestBoxName(guest.id),
          <GuestCard
            guest={guest}
            stars={scoreOf(guests[seat] ?? guest, design.score)}
            showsStars={scene.showScores}
            slim={scene.nameplates}
            leads={guest.id === leaderId}
            donateUrl={withCodes ? donateUrl : null}
            glow={
              onAir.find(
                (showing) =>
                  showing?.gift.guestId === guest.id || showing?.gift.recipient === 'panel',
              )?.tier.color
            }
          />,
        ),
      )}
    </div>
  );
}
