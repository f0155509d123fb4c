import type { OutsideTip } from '#shared/contracts/outside-tips';
import { limits } from '#shared/limits';
import { formatStars } from '#shared/money';
import { searchForm, splitCharacters } from '#shared/text';
import { messageAllowance } from '#shared/tiers';
import { assertRetry, type Attempt } from '../base/attempt';
import { idFrom, now } from '../base/ids';
import { notFound, Refusal } from '../base/refusal';
import { statusOf } from '../contests/timing';
import { lockCurrency } from '../settings/currency-lock';
import { activity } from '../store/entities/activity';
import { contestsSlot } from '../store/entities/contests';
import { counterFor, tryCount } from '../store/entities/counters';
import { entrySlot, type Entry } from '../store/entities/entries';
import { addToListing, outsideAccount, voidId } from '../store/entities/outside-tips';
import { designSlot } from '../store/entities/overlay';
import { rulesSlot } from '../store/entities/settings';
import { lineupSlot } from '../store/entities/shows';
import type { UserProfile } from '../store/entities/users';
import { book } from '../store/ledger-writes';
import { atomically, type Transaction } from '../store/transaction';
import { atGiftsShare } from './earlier-shares';
import { reversedEarning } from './earning-parts';
import { giftTerms, guestSlotOf, type GiftTerms } from './gift-rules';
import { markPending } from './take-back';

/**
 * An admin can mend a long message or a late vote. A bot cannot, and the money has been taken, so
 * its tip is credited with as much of the message as fits, and without the vote.
 */
async function termsOf(
  tx: Transaction,
  tip: OutsideTip,
  at: string,
  isBot: boolean,
): Promise<GiftTerms> {
  const [rules, { tiers }, lineup, guest, contests] = await tx.readAll([
    rulesSlot(),
    designSlot(),
    lineupSlot(),
    guestSlotOf(tip),
    contestsSlot(),
  ]);
  const room = isBot ? messageAllowance(tip.stars, { ...rules, tiers }) : Infinity;
  const message = splitCharacters(tip.message ?? '')
    .slice(0, room)
    .join('');
  const { poll } = contests;
  const options =
    poll && !poll.rehearsal && statusOf(poll, Date.parse(at)) === 'running' ? poll.sides : [];
  const optionId = isBot
    ? options.flatMap(({ ids }) => ids).find((id) => id === tip.optionId)
    : tip.optionId;
  const senderId = idFrom('outside', searchForm(tip.source), tip.senderId || searchForm(tip.name));
  const note = { name: tip.name, message, anonymous: false, typedName: true, senderId };
  const stage = { rules, tiers, lineup, guest, recipient: tip.recipient, contests, optionId, at };
  return giftTerms(stage, note, tip.stars, senderId);
}

async function countBotCall(): Promise<void> {
  const { name, secondsLeft } = counterFor('outside-tips', 60_000);
  if (await tryCount(name, limits.botTipsPerMinute)) return;
  const sentence = `Bots can add at most ${limits.botTipsPerMinute} tips in a minute.`;
  throw new Refusal(429, 'too_many', sentence, secondsLeft);
}

/**
 * Books a gift whose money was taken elsewhere. Its entry's id comes from the platform's own id, if
 * it has one, so a repeat finds it for good: after a void, a new key or the show's end too.
 */
export async function creditOutsideTip(
  attempt: Attempt,
  tip: OutsideTip,
  admin?: UserProfile,
): Promise<{ entry: Entry; repeated: boolean }> {
  if (!admin) await countBotCall();
  const { source, name } = tip;
  const externalId = tip.externalId || undefined;
  const id = `x${externalId ? idFrom('outside', searchForm(source), externalId) : attempt.id}`;
  const account = outsideAccount(id);
  // With the platform's id, this tells the retry of a lost reply from a second report of one payment.
  const fingerprint = externalId ? attempt.id : attempt.fingerprint;

  return atomically(async (tx) => {
    const first = await tx.read(entrySlot(account, id));
    if (first && !externalId) assertRetry(attempt, first.fingerprint);
    if (first) return { entry: first, repeated: first.fingerprint !== fingerprint };

    const at = now();
    const entry: Entry = {
      ...(await termsOf(tx, tip, at, !admin)),
      id,
      account,
      kind: 'gift',
      at,
      amount: 0,
      holder: name,
      outside: { source, externalId },
      by: admin?.username,
      fingerprint,
    };
    await lockCurrency(tx);
    tx.add(...book([entry]), addToListing(entry));
    if (admin)
      tx.add(
        activity(admin, 'money', `Added ${summaryOf(entry)}`, {
          about: [{ id: entry.earning?.guestId, name: entry.earning?.guestName }],
        }),
      );
    return { entry, repeated: false };
  });
}

/** It leaves out the sender, whose name must stay erasable. */
function summaryOf({ earning, outside }: Entry): string {
  return `an outside tip of ${formatStars(earning?.stars ?? 0)} for ${earning?.guestName} (${outside?.source})`;
}

/** Takes an outside tip's stars back from its guests, once. */
export function voidOutsideTip(admin: UserProfile, id: string): Promise<Entry> {
  const account = outsideAccount(id);
  return atomically(async (tx) => {
    const [tip, voided] = await tx.readAll([
      entrySlot(account, id),
      entrySlot(account, voidId(id)),
    ]);
    if (!tip?.earning) throw notFound('That outside tip');
    if (voided) return voided;

    const { holder, currency, showId, outside, earning } = tip;
    const entry: Entry = {
      id: voidId(id),
      account,
      kind: 'take-back',
      at: now(),
      amount: 0,
      holder,
      currency,
      showId,
      outside,
      earning: reversedEarning(earning, 0, earning.stars),
      by: admin.username,
    };
    const priced = await atGiftsShare(entry, tip.at);
    tx.add(
      ...book([priced]),
      activity(admin, 'money', `Voided ${summaryOf(tip)}`, {
        about: [{ id: earning.guestId, name: earning.guestName }],
      }),
    );
    await markPending(tx, tip, earning.stars);
    return priced;
  });
}
