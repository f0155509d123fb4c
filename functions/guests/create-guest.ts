import type { Attempt } from '../base/attempt';
import { activity } from '../store/entities/activity';
import { type GuestProfile } from '../store/entities/guests';
import { once } from '../store/entities/receipts';
import { lineupSlot } from '../store/entities/shows';
import type { UserProfile } from '../store/entities/users';
import { takeRoomFor } from './guest-room';
import { fullGuest, newGuest, type FullGuest } from './guests';
import { saveWithSlugs } from './slugs';

/** As the staff log names a new guest. */
export function withShare({ name, sharePercent }: GuestProfile): string {
  return `${name} at a ${sharePercent}% share`;
}

export function createGuest(
  admin: UserProfile,
  attempt: Attempt,
  fields: Parameters<typeof newGuest>[1],
): Promise<{ guest: FullGuest }> {
  return once(attempt, async (tx) => {
    await takeRoomFor(tx, 1);
    const profile = newGuest(attempt.id, fields);
    const [saved = profile] = await saveWithSlugs(tx, [profile]);
    tx.add(activity(admin, 'show', `Added the guest ${withShare(saved)}`, { about: [saved] }));
    return { guest: fullGuest(saved, await tx.read(lineupSlot())) };
  });
}
