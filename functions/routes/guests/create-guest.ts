import { guestRoutes } from '#shared/contracts/guests';
import { route } from '../../http/route';
import { assertRoomFor, fullGuest, newGuest } from '../../guests/guests';
import { saveWithSlugs } from '../../guests/slugs';
import { listGuestProfiles } from '../../store/entities/guests';
import { once } from '../../store/entities/receipts';
import { lineupSlot } from '../../store/entities/shows';

export const handler = route(guestRoutes.createGuest, ({ attempt, body }) =>
  once(attempt, async (tx) => {
    assertRoomFor(1, await listGuestProfiles());
    const profile = newGuest(attempt.id, body);
    const [saved = profile] = await saveWithSlugs(tx, [profile]);
    return { guest: fullGuest(saved, await tx.read(lineupSlot())) };
  }),
);
