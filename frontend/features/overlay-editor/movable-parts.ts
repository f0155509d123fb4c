import type { PublicGuest } from '#shared/contracts/guests';
import type { Box, OverlayState } from '#shared/contracts/overlay';
import type { Scene, SceneChanges } from '#shared/contracts/scenes';
import { partKinds, shapeOf } from '#shared/scenes';
import { arrange } from '../../overlay/stage/arrange';
import { isPartUp } from '../../overlay/stage/parts';
import { guestBoxName, seatBoxName, seatGuests } from '../../overlay/stage/seating';
import { partLabels } from './labels';

export interface MovablePart {
  /** Its name on the stage. */
  name: string;
  label: string;
  box: Box;
  isAutomatic: boolean;
  /** It draws nothing just now, as a poll between polls. */
  isBlank: boolean;
  /** The change that puts it there, or with null returns it to its automatic place. */
  placing: (box: Box | null) => SceneChanges;
}

const SAMPLE_SUPPORTERS = [900, 400, 250].map((stars) => ({ name: 'A viewer', stars }));

/** The state with this scene, and with samples for the guests and supporters that it lacks. */
export function withScene(state: OverlayState, scene: Scene): OverlayState {
  const standIns = seatGuests(scene.seats, state.guests).flatMap((guest, seat) =>
    guest || scene.seats?.[seat] === 'empty'
      ? []
      : ({
          id: `sample-${seat}`,
          name: `Seat ${seat + 1}`,
          showStars: 0,
          accumulatedStars: 0,
        } as PublicGuest),
  );
  const { totals } = state;
  const topSupporters = totals.topSupporters.length > 0 ? totals.topSupporters : SAMPLE_SUPPORTERS;
  const guests = [...state.guests, ...standIns];
  return { ...state, scene, guests, totals: { ...totals, topSupporters } };
}

export function movableParts(state: OverlayState, ratio: number): MovablePart[] {
  const shape = shapeOf(ratio);
  const boxes = arrange(state, ratio);
  const saved = state.scene.layouts[shape];

  function movable(name: string, savedAs: string, label: string, isBlank = false): MovablePart[] {
    const box = boxes[name];
    const isAutomatic = !(name in saved || savedAs in saved);
    // A place by guest would outrank the seat's, so it goes.
    const placing: MovablePart['placing'] = (to) => ({
      layouts: { [shape]: { [name]: null, [savedAs]: to } },
    });
    return box ? [{ name, label, box, isAutomatic, isBlank, placing }] : [];
  }

  return [
    ...partKinds.flatMap((kind) => movable(kind, kind, partLabels[kind], !isPartUp(kind, state))),
    ...seatGuests(state.scene.seats, state.guests).flatMap((guest, seat) =>
      guest ? movable(guestBoxName(guest.id), seatBoxName(seat), `Card: ${guest.name}`) : [],
    ),
  ];
}
