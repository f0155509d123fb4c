import { guestHistoryRoutes } from '#shared/contracts/guest-history';
import { now } from '../../base/ids';
import { route } from '../../http/route';
import { activeGuest } from '../../guests/guests';
import { addAppearance } from '../../shows/appearances';
import { guestSlot } from '../../store/entities/guests';
import { once } from '../../store/entities/receipts';

export const handler = route(
  guestHistoryRoutes.addAppearance,
  ({ attempt, body: { guestId, date, notes } }) =>
    once(attempt, async (tx) => {
      const appearance = { id: attempt.id, guestId, showId: null, date: date ?? now(), notes };
      addAppearance(tx, activeGuest(await tx.read(guestSlot(guestId))), appearance);
      return { appearance: { ...appearance, stars: 0, gifts: 0 } };
    }),
);
