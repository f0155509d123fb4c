import { transactionRoutes } from '#shared/contracts/transactions';
import { searchLedger } from '../../reports/search-ledger';
import { toTransactions } from '../../reports/transactions';
import { route } from '../../http/route';
import type { Entry } from '../../store/entities/entries';

/** Of stored entries. A reply is at most twice that, and Lambda's limit is 6 MB. */
const BYTES_PER_REPLY = 2_000_000;

export const handler = route(transactionRoutes.exportTransactions, async ({ query }) => {
  const entries: Entry[] = [];
  let bytes = 0;
  const { resume } = await searchLedger(query, (entry) => {
    entries.push(entry);
    bytes += Buffer.byteLength(JSON.stringify(entry));
    return bytes > BYTES_PER_REPLY ? 'stop' : undefined;
  });
  return { transactions: await toTransactions(entries), resume };
});
