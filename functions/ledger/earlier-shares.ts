import { partsOf, type Entry, type Part } from '../store/entities/entries';
import { guestSlot } from '../store/entities/guests';
import { readAll } from '../store/table';

/**
 * Completes an entry that reverses a gift made at `giftAt`. Where the gift keeps an earlier share,
 * the guest loses what it was due at that share, and not at the present one.
 */
export async function atGiftsShare(entry: Entry, giftAt: string): Promise<Entry> {
  const { earning } = entry;
  if (!earning) return entry;
  const parts = partsOf(earning);
  const guests = await readAll(parts.map(({ guestId }) => guestSlot(guestId)));
  const priced = parts.map((part, seat): Part => {
    const { earlierShares = [], sharePercent = 0 } = guests[seat] ?? {};
    const kept = earlierShares.find(({ until }) => giftAt < until)?.percent ?? sharePercent;
    // Rounded the guest's way: a thousandth of a cent too little would cost them a whole one.
    const premiumMillicents = Math.ceil((part.valueMillicents * (kept - sharePercent)) / 100);
    return premiumMillicents ? { ...part, premiumMillicents } : part;
  });
  const premiums = earning.parts
    ? { parts: priced }
    : { premiumMillicents: priced[0]?.premiumMillicents };
  return { ...entry, giftAt, earning: { ...earning, ...premiums } };
}
