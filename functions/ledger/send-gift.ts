import { formatStars, giftCost } from '#shared/money';
import { enrol } from '../people/enrol';
import { nameSource } from '../people/on-air-name';
import { idFrom, now } from '../base/ids';
import { conflict } from '../base/refusal';
import { assertRetry, type Attempt } from '../base/attempt';
import { book } from '../store/ledger-writes';
import { contestsSlot } from '../store/entities/contests';
import { entrySlot, walletSlot, type Entry, type Wallet } from '../store/entities/entries';
import { firstReply } from '../store/entities/receipts';
import { designSlot } from '../store/entities/overlay';
import { rulesSlot } from '../store/entities/settings';
import { lineupSlot } from '../store/entities/shows';
import { readAll } from '../store/table';
import { commit, ConditionFailed, type Write } from '../store/transaction';
import { userSlot, type UserProfile } from '../store/entities/users';
import { giftTerms, guestSlotOf, type Addressee } from './gift-rules';

interface Gift extends Addressee {
  stars: number;
  message?: string | null;
  anonymous: boolean;
  expectedCost?: number;
  optionId?: string;
}

async function committed(writes: Write[]): Promise<boolean> {
  try {
    await commit(writes);
    return true;
  } catch (error) {
    if (error instanceof ConditionFailed) return false;
    throw error;
  }
}

/**
 * Most gifts find the wallet as they read it, and so know the new balance without another read.
 * One that races with the sender's other gifts asks only that the wallet cover it.
 */
async function debit(entry: Entry, wallet: Wallet): Promise<Entry | undefined> {
  const cost = -entry.amount;
  if (wallet.stars < cost) return undefined;
  const unraced = { ...entry, balance: wallet.stars - cost };
  if (await committed(book([unraced], { version: wallet.version }))) return unraced;
  await committed(book([entry], { covers: cost }));
  return undefined;
}

/** Accepts a gift in one read and one transaction, which touches only what the sender owns. */
export async function sendGift(
  clerkId: string,
  attempt: Attempt,
  gift: Gift,
): Promise<{ entry: Entry; sender: UserProfile; balance: number }> {
  const key = { account: `user:${clerkId}`, id: `g${attempt.id}` } as const;
  const slot = entrySlot(key.account, key.id);
  const [first, wallet, profile, rules, { tiers }, lineup, guest, contests] = await readAll([
    slot,
    walletSlot(clerkId),
    userSlot(clerkId),
    rulesSlot(),
    designSlot(),
    lineupSlot(),
    guestSlotOf(gift),
    contestsSlot(),
  ]);
  const sender = profile ?? (await enrol(clerkId));
  const cost = giftCost(gift.stars, gift.anonymous, rules);

  function newEntry(): Entry {
    const senderId = idFrom('user', clerkId);
    const note = {
      name: sender.username,
      message: gift.message ?? '',
      anonymous: gift.anonymous,
      typedName: !gift.anonymous && nameSource(sender) === 'chosen',
      senderId,
    };
    const { recipient, optionId } = gift;
    const at = now();
    const terms = giftTerms(
      { rules, tiers, lineup, guest, recipient, contests, optionId, at },
      note,
      gift.stars,
      senderId,
    );
    if (gift.expectedCost !== undefined && gift.expectedCost !== cost) {
      throw conflict(
        'price_changed',
        `The price has changed: this gift now costs ${formatStars(cost)}.`,
      ).with({ reason: 'gift_price', costStars: cost });
    }
    const charge = { amount: -cost, feeStars: cost - gift.stars, fingerprint: attempt.fingerprint };
    return { ...key, ...terms, ...charge, kind: 'gift', at, holder: sender.username };
  }

  const known = first ?? (await debit(newEntry(), wallet));
  // After a race, the table says how it ended: this gift, a twin of it, or too few stars.
  const [entry, { stars }] = known ? [known, wallet] : await readAll([slot, walletSlot(clerkId)]);
  if (!entry) {
    throw conflict(
      'too_few_stars',
      `Not enough stars: this gift costs ${formatStars(cost)} and you have ${formatStars(stars)}.`,
    ).with({ reason: 'wallet_short', costStars: cost, balanceStars: stars });
  }
  assertRetry(attempt, entry.fingerprint);
  return { entry, sender, balance: entry.balance ?? (await firstReply(attempt, stars)) };
}
