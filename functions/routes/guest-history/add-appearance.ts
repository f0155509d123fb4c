import { guestHistoryRoutes } from '#shared/contracts/guest-history';
import { now } from '../../runtime/ids';
import { route } from '../../runtime/route';
import { activeGuest } from '../../show/guests';
import { addAppearance } from '../../show/lineup';
import { guestSlot } from '../../store/guests';
import { once } from '../../store/receipts';

export const handler = route(
  guestHistoryRoutes.addAppearance,
  ({ attempt, body: { guestId, date, notes } }) =>
    once(attempt, async (tx) => {
      const appearance = { id: attempt.id, guestId, showId: null, date: date ?? now(), notes };
      addAppearance(tx, activeGuest(await tx.read(guestSlot(guestId))), appearance);
      return { appearance: { ...appearance, stars: 0, gifts: 0 } };
    }),
);
