import type { Attempt } from '../base/attempt';
import { listGuestProfiles } from '../store/entities/guests';
import { once } from '../store/entities/receipts';
import { lineupSlot } from '../store/entities/shows';
import { assertRoomFor, fullGuest, newGuest, type FullGuest } from './guests';
import { saveWithSlugs } from './slugs';

export function createGuest(
  attempt: Attempt,
  fields: Parameters<typeof newGuest>[1],
): Promise<{ guest: FullGuest }> {
  return once(attempt, async (tx) => {
    assertRoomFor(1, await listGuestProfiles());
    const profile = newGuest(attempt.id, fields);
    const [saved = profile] = await saveWithSlugs(tx, [profile]);
    return { guest: fullGuest(saved, await tx.read(lineupSlot())) };
  });
}
