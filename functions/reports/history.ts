import type { LedgerLine } from '#shared/contracts/ledger-line';
import { formatMoney } from '#shared/format-money';
import { entrySlot, listEntries, type Entry } from '../store/entities/entries';
import { listCardTipLines, type CardTipLine } from '../store/entities/orders';
import { readAll } from '../store/table';
import { toTransactions } from './transactions';

interface Page {
  page: number;
  limit: number;
}

type Line = Entry | CardTipLine;

const isCardTip = (line: Line): line is CardTipLine => 'entryId' in line;
const entryIdOf = (line: Line): string => (isCardTip(line) ? line.entryId : line.id);
const placeOf = (line: Line): string => `${line.at}#${entryIdOf(line)}`;

/** A card tip never passes through the wallet, so the history's amounts still add up to the balance. */
function asCardTip(
  transaction: LedgerLine,
  { amountCents }: CardTipLine,
  currency: string,
): LedgerLine {
  const { details, metadata } = transaction;
  return {
    ...transaction,
    amount: 0,
    details:
      metadata.kind === 'gift'
        ? `Card tip of ${formatMoney(amountCents, currency)}. ${details}`
        : details,
    metadata: { ...metadata, amountCents, cardTip: true },
  };
}

/** A wallet's entries, and the tips that its user paid by card while signed in. Newest first. */
export async function historyPage(
  clerkId: string,
  { page, limit }: Page,
): Promise<{ transactions: LedgerLine[]; pagination: Page & { total: number } }> {
  const lists = await Promise.all([listEntries(`user:${clerkId}`), listCardTipLines(clerkId)]);
  const all = lists.flat().sort((a, b) => (placeOf(a) < placeOf(b) ? 1 : -1));
  const lines = all.slice((page - 1) * limit, page * limit);

  const tips = new Map(lines.filter(isCardTip).map((tip) => [tip.entryId, tip]));
  const tipEntries = await readAll(
    [...tips.values()].map(({ orderId, entryId }) => entrySlot(`order:${orderId}`, entryId)),
  );
  const entries = lines.flatMap((line) =>
    isCardTip(line) ? (tipEntries.find((entry) => entry?.id === line.entryId) ?? []) : line,
  );
  return {
    transactions: (await toTransactions(entries)).map((transaction, index) => {
      const tip = tips.get(transaction.id);
      const entry = entries[index];
      return tip && entry ? asCardTip(transaction, tip, entry.currency) : transaction;
    }),
    pagination: { page, limit, total: all.length },
  };
}
