import type { Reply } from '#shared/contracts/index';
import { knownUser } from '../people/enrol';
import { toUser } from '../people/users';
import { toTransaction } from '../reports/transactions';
import {
  accountPartition,
  entries,
  ENTRY_PREFIX,
  entrySlot,
  walletSlot,
  type Entry,
} from '../store/entities/entries';
import { listCardTipLines } from '../store/entities/orders';
import { list } from '../store/query';
import { read, readAll } from '../store/table';

/** Keeps a reply of the longest messages well under Lambda's 6 MB. */
const LINES_PER_PART = 200;
const CARD = 'card:';
const WALLET = 'wallet:';

type Part = { lines: Entry[]; resume?: string };

async function walletPart(clerkId: string, afterId: string): Promise<Part> {
  // The wallet's own item sorts after its entries.
  const range = { after: ENTRY_PREFIX + afterId, before: `${ENTRY_PREFIX}~` };
  const lines = await list(entries, accountPartition(`user:${clerkId}`), range, LINES_PER_PART);
  return { lines, resume: lines.length < LINES_PER_PART ? CARD : WALLET + lines.at(-1)?.id };
}

/** The tips that were paid by card while signed in, each with its payment. */
async function cardPart(clerkId: string, afterId: string): Promise<Part> {
  const later = (await listCardTipLines(clerkId)).filter(({ entryId }) => entryId > afterId);
  const tips = later.slice(0, LINES_PER_PART);
  const found = await readAll(
    tips.map(({ orderId, entryId }) => entrySlot(`order:${orderId}`, entryId)),
  );
  const lines = found.flatMap(
    (entry, at) => (entry && { ...entry, amount: 0, amountCents: tips[at]?.amountCents }) ?? [],
  );
  return { lines, resume: later.length > tips.length ? CARD + tips.at(-1)?.entryId : undefined };
}

/** All that is stored of a viewer, in parts. It never tells of a ban, as no other reply does. */
export async function ownData(
  clerkId: string,
  from = WALLET,
): Promise<Reply<'GET /api/users/me/data'>> {
  const [profile, { stars }, { lines, resume }] = await Promise.all([
    knownUser(clerkId),
    read(walletSlot(clerkId)),
    from.startsWith(CARD)
      ? cardPart(clerkId, from.slice(CARD.length))
      : walletPart(clerkId, from.slice(WALLET.length)),
  ]);
  return {
    user: { ...toUser(profile, stars), accountName: profile.accountName },
    transactions: lines.map((entry) => {
      const { id, timestamp, amount, details, metadata } = toTransaction(entry);
      const { kind, guestName, guestStars, message, anonymous, amountCents, orderId } = metadata;
      const gift = { guestName, guestStars, message, anonymous };
      const payment = { amountCents, currency: entry.currency, orderId };
      return {
        id,
        timestamp,
        kind,
        stars: amount,
        details,
        name: entry.holder,
        ...gift,
        ...payment,
      };
    }),
    resume,
  };
}
