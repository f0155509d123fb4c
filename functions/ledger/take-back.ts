import { formatStars, proportion } from '#shared/money';
import { now, timedId } from '../base/ids';
import { conflict, notFound } from '../base/refusal';
import { activity } from '../store/entities/activity';
import { book } from '../store/ledger-writes';
import { entrySlot, walletSlot, type Earning, type Entry } from '../store/entities/entries';
import { pendingSlot } from '../store/entities/moderation';
import { read } from '../store/table';
import { atomically, type Transaction } from '../store/transaction';
import type { UserProfile } from '../store/entities/users';
import { atGiftsShare } from './earlier-shares';
import { reversedEarning } from './earning-parts';

/** Derived from the gift's id and the count of its earlier take-backs, so that none is made twice. */
export function takeBackId(giftId: string, earlier: number): string {
  return `${giftId}-back${earlier || ''}`;
}

/**
 * What a gift's guests lose when the part of its cost that is taken back goes from one count of
 * stars to another. An anonymous gift's fee goes back in the same proportion.
 */
export function lostEarning(gift: Earning, cost: number, from: number, to: number): Earning {
  const starsAt = (taken: number): number => proportion(gift.stars, taken, cost);
  return reversedEarning(gift, starsAt(from), starsAt(to));
}

/** If the gift still waits for a moderator, only what is left of it may air. */
export async function markPending(tx: Transaction, gift: Entry, stars: number): Promise<void> {
  const slot = pendingSlot(timedId(gift.at, gift.id));
  const pending = await tx.read(slot);
  if (pending) tx.save(slot, { ...pending, takenBackStars: (pending.takenBackStars ?? 0) + stars });
}

type Outcome = 'taken' | 'taken-before' | 'no-debt';

function takeBackGift(admin: UserProfile, clerkId: string, giftId: string): Promise<Outcome> {
  const account = `user:${clerkId}` as const;
  return atomically(async (tx) => {
    const [gift, wallet] = await tx.readAll([entrySlot(account, giftId), walletSlot(clerkId)]);
    if (gift?.kind !== 'gift' || !gift.earning) throw notFound('That gift');
    let [earlier, taken] = [0, 0];
    for (
      let back;
      (back = await tx.read(entrySlot(account, takeBackId(giftId, earlier))));
      earlier++
    )
      taken += back.amount;

    const cost = -gift.amount;
    const amount = Math.min(cost - taken, -wallet.stars);
    if (amount <= 0) return earlier > 0 ? 'taken-before' : 'no-debt';

    const earning = lostEarning(gift.earning, cost, taken, taken + amount);
    const entry: Entry = {
      id: takeBackId(giftId, earlier),
      account,
      kind: 'take-back',
      at: now(),
      amount,
      holder: gift.holder,
      currency: gift.currency,
      showId: gift.showId,
      earning,
      feeStars: 0 - amount - earning.stars,
      by: admin.username,
    };
    const summary = `Took back ${formatStars(0 - earning.stars)} that ${gift.holder} gave to ${earning.guestName}`;
    tx.add(
      ...book([await atGiftsShare(entry, gift.at)], { version: wallet.version }),
      activity(admin, 'money', summary, {
        about: [
          { id: clerkId, name: gift.holder },
          { id: earning.guestId, name: earning.guestName },
        ],
      }),
    );
    await markPending(tx, gift, -earning.stars);
    return 'taken';
  });
}

/** Undoes gifts that a reversed payment funded, in order, by as much as covers the wallet's debt. */
export async function takeBackGifts(
  admin: UserProfile,
  clerkId: string,
  giftIds: string[],
): Promise<{ takenBack: number; balance: number }> {
  const outcomes: Outcome[] = [];
  for (const giftId of giftIds) outcomes.push(await takeBackGift(admin, clerkId, giftId));
  if (outcomes.every((outcome) => outcome === 'no-debt')) {
    throw conflict('no_debt', 'Gifts can be taken back only while the wallet is below zero.');
  }
  return {
    takenBack: outcomes.filter((outcome) => outcome === 'taken').length,
    balance: (await read(walletSlot(clerkId))).stars,
  };
}
