import type { Box, OverlayState } from '#shared/contracts/overlay';
import { DEFAULT_SCENE_ID, hasCameras, shapeOf, type PartKind } from '#shared/scenes';
import { automaticPlan } from '../layout/automatic-plan';
import { cameraPlan } from '../layout/camera-plan';
import { frameOf, overlap, scaled, type Boxes, type Frame } from '../layout/geometry';
import { keepClear } from '../layout/keep-clear';
import type { Plan } from '../layout/plan';
import { titlePlan } from '../layout/title-plan';
import { guestBoxName, seatBoxName, seatGuests } from './seating';
import { goalOf } from './standings';

type Arrangeable = Pick<OverlayState, 'show' | 'guests' | 'design' | 'scene'>;

function planOf({ scene, guests, design }: Arrangeable, frame: Frame): Plan {
  const count = (scene.seats ?? guests).length;
  const cards = { count, slim: scene.nameplates, withCodes: design.showGuestQrCodes };
  if (scene.preset === 'automatic') return automaticPlan(frame, cards);
  return hasCameras(scene) ? cameraPlan(frame, cards, scene.showAddress) : titlePlan(frame);
}

/** The scene's parts, less those that the design switches off. */
export function shownParts(state: Arrangeable): string[] {
  const { scene, design } = state;
  const switches: Partial<Record<PartKind, boolean>> = {
    goal: goalOf(state).visible,
    ...(scene.id === DEFAULT_SCENE_ID && {
      qr: design.showQrCode,
      supporters: design.showTopSupporters,
    }),
  };
  return scene.parts.filter((kind) => switches[kind] ?? true);
}

/**
 * Where all that is shown stands, in fractions of a frame of this shape: parts by their kind, and
 * cards by their guest. A box that the producer placed is kept, and the others keep clear of it.
 */
export function arrange(
  state: Arrangeable,
  aspectRatio: number,
  isUp: (kind: PartKind) => boolean = () => true,
  shown = shownParts(state),
): Boxes {
  const { scene } = state;
  const frame = frameOf(aspectRatio);
  const plan = planOf(state, frame);
  const saved = { ...scene.layouts[shapeOf(aspectRatio)] };
  // Between faces room is scarce, so it is kept for a poll or round, and nothing moves when one starts.
  const parts = Object.entries(plan.parts).filter(
    ([kind]) => shown.includes(kind) && (plan.faces.length > 0 || isUp(kind as PartKind)),
  );

  const homes = Object.entries(keepClear(parts, [...plan.faces, ...plan.cards], frame));
  const cards = seatGuests(scene.seats, state.guests).flatMap((guest, seat): [string, Box][] => {
    const [home, seatBox] = [plan.cards[seat], saved[seatBoxName(seat)]];
    if (guest && seatBox) saved[guestBoxName(guest.id)] ??= seatBox;
    return guest && home ? [[guestBoxName(guest.id), home]] : [];
  });

  const all = [...cards, ...homes];
  const placed = all.flatMap(([name]) =>
    saved[name] ? scaled(saved[name], frame.width, frame.height) : [],
  );
  const isDisplaced = ([, home]: [string, Box]): number =>
    Number(placed.some((box) => overlap(box, home)));
  const automatic = all
    .filter(([name]) => !saved[name])
    .sort((a, b) => isDisplaced(a) - isDisplaced(b));
  const cleared = keepClear(automatic, [...plan.faces, ...placed], frame);
  return Object.fromEntries(
    all.map(([name, home]) => [
      name,
      saved[name] ?? scaled(cleared[name] ?? home, 1 / frame.width, 1 / frame.height),
    ]),
  );
}
