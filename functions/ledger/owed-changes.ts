import { owedMillicents } from '#shared/owed';
import { partsOf, type Entry } from '../store/entities/entries';

/**
 * What an entry adds to the money that each guest is owed, or takes from it.
 *
 * `shareOf` gives a guest's share at the entry's time: the `fromPercent` of their next `share`
 * entry or, with none, the share in their profile. Earlier releases booked no change of a share,
 * so their entries count at the first share that is known.
 *
 * A payout takes off slightly more than its `amountCents`, which is rounded down to a whole cent.
 */
export function owedChangesOf(
  { earning, clearing, share }: Entry,
  shareOf: (guestId: string) => number,
): { guestId: string; owedMillicents: number }[] {
  if (share) return [{ guestId: share.guestId, owedMillicents: share.owedChangeMillicents }];
  if (clearing) {
    const { guestId, sharePercent = shareOf(guestId) } = clearing;
    return [{ guestId, owedMillicents: 0 - owedMillicents(clearing, sharePercent) }];
  }
  return (earning ? partsOf(earning) : []).map((part) => ({
    guestId: part.guestId,
    owedMillicents: owedMillicents(part, shareOf(part.guestId)),
  }));
}
