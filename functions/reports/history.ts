import type { LedgerLine } from '#shared/contracts/ledger-line';
import { formatMoney } from '#shared/format-money';
import { entrySlot, listEntries, walletSlot } from '../store/entities/entries';
import { listCardTipLines, type CardTipLine } from '../store/entities/orders';
import { migrationSlot } from '../store/entities/migrations';
import {
  latestWalletLines,
  WALLET_LINES_MIGRATION,
  type WalletLine,
} from '../store/entities/wallet-lines';
import { readAll } from '../store/table';
import { toTransactions } from './transactions';

interface Page {
  page: number;
  limit: number;
}

type Line = WalletLine | CardTipLine;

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

/** At least the newest `most` of a wallet's entries, and how many it has in all. */
async function walletPart(
  clerkId: string,
  most: number,
): Promise<{ lines: WalletLine[]; total: number }> {
  const [{ version: total }, migration] = await readAll([
    walletSlot(clerkId),
    migrationSlot(WALLET_LINES_MIGRATION),
  ]);
  // The migration meets older entries in no order, so while it runs the lines have gaps.
  const lines = !migration || migration.finishedAt ? await latestWalletLines(clerkId, most) : [];
  if (lines.length >= Math.min(most, total)) return { lines, total };
  return { lines: await listEntries(`user:${clerkId}`), total };
}

/** A wallet's entries, and the tips that its user paid by card while signed in. Newest first. */
export async function historyPage(
  clerkId: string,
  { page, limit }: Page,
): Promise<{ transactions: LedgerLine[]; pagination: Page & { total: number } }> {
  const [wallet, cardTips] = await Promise.all([
    walletPart(clerkId, page * limit),
    listCardTipLines(clerkId),
  ]);
  const lines = [...wallet.lines, ...cardTips]
    .sort((a, b) => (placeOf(a) < placeOf(b) ? 1 : -1))
    .slice((page - 1) * limit, page * limit);

  const tips = new Map(lines.filter(isCardTip).map((tip) => [tip.entryId, tip]));
  const found = await readAll(
    lines.map((line) =>
      entrySlot(isCardTip(line) ? `order:${line.orderId}` : `user:${clerkId}`, entryIdOf(line)),
    ),
  );
  const entries = found.filter((entry) => entry !== undefined);
  return {
    transactions: (await toTransactions(entries)).map((transaction, index) => {
      const tip = tips.get(transaction.id);
      const entry = entries[index];
      return tip && entry ? asCardTip(transaction, tip, entry.currency) : transaction;
    }),
    pagination: { page, limit, total: wallet.total + cardTips.length },
  };
}
