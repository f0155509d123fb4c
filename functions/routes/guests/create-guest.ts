import { guestRoutes } from '#shared/contracts/guests';
import { route } from '../../http/route';
import { assertRoomFor, fullGuest, newGuest } from '../../guests/guests';
import { guestSlot, listGuestProfiles } from '../../store/entities/guests';
import { once } from '../../store/entities/receipts';
import { lineupSlot } from '../../store/entities/shows';

export const handler = route(guestRoutes.createGuest, ({ attempt, body }) =>
  once(attempt, async (tx) => {
    assertRoomFor(1, await listGuestProfiles());
    const profile = tx.save(guestSlot(attempt.id), newGuest(attempt.id, body));
    return { guest: fullGuest(profile, await tx.read(lineupSlot())) };
  }),
);
