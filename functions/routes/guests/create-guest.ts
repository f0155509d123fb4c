import { guestRoutes } from '#shared/contracts/guests';
import { route } from '../../runtime/route';
import { assertRoomFor, fullGuest, newGuest } from '../../show/guests';
import { guestSlot, listGuestProfiles } from '../../store/guests';
import { once } from '../../store/receipts';
import { lineupSlot } from '../../store/shows';

export const handler = route(guestRoutes.createGuest, ({ attempt, body }) =>
  once(attempt, async (tx) => {
    assertRoomFor(1, await listGuestProfiles());
    const profile = tx.save(guestSlot(attempt.id), newGuest(attempt.id, body));
    return { guest: fullGuest(profile, await tx.read(lineupSlot())) };
  }),
);
