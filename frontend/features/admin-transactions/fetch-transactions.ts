import type { LedgerLine } from '#shared/contracts/ledger-line';
import { api } from '../../api/client';

export interface Filters {
  from?: string;
  to?: string;
  kind?: LedgerLine['metadata']['kind'];
  showId?: string;
  guestId?: string;
}

export interface TransactionQuery extends Filters {
  page: number;
  limit: number;
  search: string;
}

/** One page of the ledger with its total. A long search arrives in parts. */
export async function fetchTransactions(
  query: TransactionQuery,
  signal: AbortSignal,
): Promise<{ transactions: LedgerLine[]; total: number; atLeast?: boolean }> {
  const transactions: LedgerLine[] = [];
  let resume: string | undefined;
  for (;;) {
    signal.throwIfAborted();
    const part = await api('GET /api/stars/admin/transactions', { query: { ...query, resume } });
    transactions.push(...part.transactions);
    if (!part.resume) return { transactions, total: part.pagination.total, atLeast: part.atLeast };
    resume = part.resume;
  }
}
