import { notFound } from '../base/refusal';
import { withTotals, type FullGuest } from '../guests/guests';
import { changeShare } from '../ledger/change-share';
import { announce } from '../services/bus';
import { guestSlot, type GuestProfile } from '../store/entities/guests';
import { atomically } from '../store/transaction';
import type { UserProfile } from '../store/entities/users';

type Changes = Partial<
  Pick<GuestProfile, 'name' | 'avatarUrl' | 'email' | 'bio' | 'sharePercent' | 'unlisted'>
> & { shareAppliesTo?: 'unpaid' | 'future' };

const FORMER_KEPT = 20;

const withLatest = (former: string[] = [], latest: string): string[] =>
  [...new Set([...former, latest])].slice(-FORMER_KEPT);

/** Changes a guest's profile and, in the same transaction, books a new share. */
export async function editGuest(
  admin: UserProfile,
  id: string,
  { sharePercent, shareAppliesTo, ...changes }: Changes,
): Promise<FullGuest> {
  const profile = await atomically(async (tx) => {
    const before = await tx.read(guestSlot(id));
    // A deleted guest can still be owed late money, so their share stays open to change.
    const onlyShare = sharePercent !== undefined && Object.keys(changes).length === 0;
    if (!before || (before.deletedAt && !onlyShare)) throw notFound('That guest');

    const after = { ...before, ...changes };
    if (after.name !== before.name) after.formerNames = withLatest(before.formerNames, before.name);
    if (before.avatarUrl?.startsWith('/') && after.avatarUrl !== before.avatarUrl)
      after.formerPictures = withLatest(before.formerPictures, before.avatarUrl);
    // A client that sends the whole profile back means no change by the share that it was given.
    if (sharePercent === undefined || (sharePercent === before.sharePercent && !shareAppliesTo))
      return tx.save(guestSlot(id), after);
    const share = { sharePercent, appliesTo: shareAppliesTo ?? 'unpaid' };
    return tx.save(guestSlot(id), await changeShare(tx, admin, after, share));
  });
  const guest = await withTotals(profile);
  if (guest.hosting) await announce({ topic: 'lineup' });
  return guest;
}
