import { formatStars } from '#shared/money';
import { now } from '../base/ids';
import { conflict, notFound } from '../base/refusal';
import { activity } from '../store/entities/activity';
import { book } from '../store/ledger-writes';
import { entrySlot, walletSlot, type Entry } from '../store/entities/entries';
import { read } from '../store/table';
import { atomically } from '../store/transaction';
import type { UserProfile } from '../store/entities/users';
import { reversedEarning } from './earning-parts';

/** Derived from the gift's id, so a gift can be taken back only once. */
export function takeBackId(giftId: string): string {
  return `${giftId}-back`;
}

type Outcome = 'taken' | 'taken-before' | 'no-debt';

function takeBackGift(admin: UserProfile, clerkId: string, giftId: string): Promise<Outcome> {
  const account = `user:${clerkId}` as const;
  return atomically(async (tx) => {
    const [gift, taken, wallet] = await tx.readAll([
      entrySlot(account, giftId),
      entrySlot(account, takeBackId(giftId)),
      walletSlot(clerkId),
    ]);
    if (gift?.kind !== 'gift' || !gift.earning) throw notFound('That gift');
    if (taken) return 'taken-before';
    if (wallet.stars >= 0) return 'no-debt';

    const { earning } = gift;
    const entry: Entry = {
      id: takeBackId(giftId),
      account,
      kind: 'take-back',
      at: now(),
      amount: -gift.amount,
      holder: gift.holder,
      currency: gift.currency,
      showId: gift.showId,
      earning: reversedEarning(earning, 0, earning.stars),
      feeStars: 0 - (gift.feeStars ?? 0),
      by: admin.username,
    };
    const summary = `Took back ${formatStars(earning.stars)} that ${gift.holder} gave to ${earning.guestName}`;
    tx.add(...book([entry], { version: wallet.version }), activity(admin, 'money', summary));
    return 'taken';
  });
}

/** Undoes gifts that a reversed payment funded, in order, for as long as the wallet is below zero. */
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
