import type { LedgerLine } from '#shared/contracts/ledger-line';
import { formatMoney } from '#shared/format-money';
import { formatStars } from '#shared/money';
import { walletOwner, walletSlot, type Entry } from '../store/entities/entries';
import { readAll } from '../store/table';
import { userSlot } from '../store/entities/users';

export function typeOf({ kind }: Entry): LedgerLine['type'] {
  if (kind === 'purchase') return 'PURCHASE';
  return kind === 'gift' ? 'USAGE' : 'ADJUSTMENT';
}

export function detailsOf({
  kind,
  amount,
  amountCents,
  coveredFeeCents,
  currency,
  earning,
  note,
  outside,
  reason,
  holder,
  share,
}: Entry): string {
  // A gift names no money, and so does not wait for Intl to start.
  const money = amountCents === undefined ? '' : formatMoney(Math.abs(amountCents), currency);
  const forFee = coveredFeeCents
    ? `, of which ${formatMoney(Math.abs(coveredFeeCents), currency)} covers the card fee`
    : '';
  const toGuest = formatStars(Math.abs(earning?.stars ?? 0));
  switch (kind) {
    case 'purchase':
      return reason ? `Bought ${reason} for ${money}` : `Card tip of ${money}${forFee}`;
    case 'gift':
      return `Sent ${toGuest} to ${earning?.guestName}${outside ? ` through ${outside.source}` : ''}${note?.anonymous ? ' anonymously' : ''}${note?.message ? `: ${note.message}` : ''}`;
    case 'reversal':
      return `${reason}: ${money}${earning ? ` of a tip for ${earning.guestName}` : ''}${forFee}`;
    case 'adjustment':
      return reason ?? '';
    case 'take-back':
      return outside
        ? `Voided ${toGuest} sent to ${earning?.guestName} through ${outside.source}`
        : `Took back ${toGuest} from ${earning?.guestName}`;
    case 'payout':
      return `Paid ${money} to ${holder} for ${formatStars(-amount)}`;
    case 'write-off':
      return `Cleared ${formatStars(-amount)} of ${holder} with no payment`;
    case 'payout-return':
      return `${reason}: ${money} for ${formatStars(amount)} is owed to ${holder} again`;
    case 'share':
      return `Changed ${holder}'s share from ${share?.fromPercent}% to ${share?.toPercent}%, for ${share?.appliesTo === 'future' ? 'future gifts only' : 'unpaid stars too'}`;
  }
}

type Holder = Pick<LedgerLine['user'], 'stars' | 'imageUrl'>;

export function toTransaction(
  entry: Entry,
  holder: Holder = { stars: null, imageUrl: null },
): LedgerLine {
  const { kind, earning, clearing, note, feeStars, orderId, amountCents, showId, by } = entry;
  return {
    id: entry.id,
    type: typeOf(entry),
    amount: entry.amount,
    details: detailsOf(entry),
    timestamp: entry.at,
    metadata: {
      kind,
      guestId: (earning ?? clearing ?? entry.share)?.guestId,
      recipient: earning?.recipient,
      parts: earning?.parts?.map(({ guestId, stars }) => ({ guestId, stars })),
      late: entry.late,
      roundId: earning?.roundId,
      optionId: earning?.vote?.optionId,
      outside: entry.outside,
      guestName: clearing || entry.share ? entry.holder : earning?.guestName,
      guestStars: clearing ? entry.amount : earning?.stars,
      message: note?.message || undefined,
      anonymous: note?.anonymous,
      feeStars: feeStars || undefined,
      reason: entry.reason,
      orderId,
      amountCents,
      coveredFeeCents: entry.coveredFeeCents,
      showId,
      by,
    },
    user: { clerkId: walletOwner(entry.account) ?? null, username: entry.holder, ...holder },
  };
}

/** Entries with their users' present balances. Pass the same `known` to look each user up once. */
export async function toTransactions(
  entries: Entry[],
  known = new Map<string, Holder>(),
): Promise<LedgerLine[]> {
  const clerkIds = [
    ...new Set(entries.flatMap(({ account }) => walletOwner(account) ?? [])),
  ].filter((id) => !known.has(id));
  const [wallets, profiles] = await Promise.all([
    readAll(clerkIds.map(walletSlot)),
    readAll(clerkIds.map(userSlot)),
  ]);
  clerkIds.forEach((id, index) =>
    known.set(id, {
      stars: wallets[index]?.stars ?? 0,
      imageUrl: profiles[index]?.imageUrl ?? null,
    }),
  );
  return entries.map((entry) => toTransaction(entry, known.get(walletOwner(entry.account) ?? '')));
}
