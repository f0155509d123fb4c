import { notFound } from '../base/refusal';
import { announce } from '../services/bus';
import { activity } from '../store/entities/activity';
import { guestSlot, type GuestProfile } from '../store/entities/guests';
import { atomically } from '../store/transaction';
import type { UserProfile } from '../store/entities/users';
import { withTotals, type FullGuest } from './guests';

type Changes = Partial<
  Pick<GuestProfile, 'name' | 'avatarUrl' | 'email' | 'bio' | 'sharePercent' | 'unlisted'>
>;

export async function editGuest(
  admin: UserProfile,
  id: string,
  changes: Changes,
): Promise<FullGuest> {
  const profile = await atomically(async (tx) => {
    const before = await tx.read(guestSlot(id));
    // A deleted guest can still be owed late money, so their share stays open to change.
    const onlyShare = Object.keys(changes).join() === 'sharePercent';
    if (!before || (before.deletedAt && !onlyShare)) throw notFound('That guest');

    const after = { ...before, ...changes };
    if (after.sharePercent !== before.sharePercent) {
      const summary = `Changed ${after.name}'s share from ${before.sharePercent}% to ${after.sharePercent}%`;
      tx.add(activity(admin, 'money', summary));
    }
    return tx.save(guestSlot(id), after);
  });
  const guest = await withTotals(profile);
  if (guest.hosting) await announce({ topic: 'lineup' });
  return guest;
}
