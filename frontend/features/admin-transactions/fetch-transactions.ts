import type { LedgerLine } from '#shared/contracts/ledger-line';
import { api } from '../../api/client';

export interface TransactionQuery {
  page: number;
  limit: number;
  search: string;
}

/** One page of the ledger with its true total. A long search arrives in parts. */
export async function fetchTransactions(
  query: TransactionQuery,
  signal: AbortSignal,
): Promise<{ transactions: LedgerLine[]; total: number }> {
  const transactions: LedgerLine[] = [];
  let resume: string | undefined;
  for (;;) {
    signal.throwIfAborted();
    const part = await api('GET /api/stars/admin/transactions', { query: { ...query, resume } });
    transactions.push(...part.transactions);
    if (!part.resume) return { transactions, total: part.pagination.total };
    resume = part.resume;
  }
}
