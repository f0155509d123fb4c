import { transactionRoutes } from '#shared/contracts/transactions';
import { countEntries, searchLedger } from '../../reports/search-ledger';
import { toTransactions } from '../../reports/transactions';
import { route } from '../../http/route';
import type { Entry } from '../../store/entities/entries';

export const handler = route(
  transactionRoutes.listTransactions,
  async ({ query: { page, limit, search, resume } }) => {
    const entries: Entry[] = [];
    const expected = search ? undefined : page * limit + 1;
    let pastPage = false;
    const walk = await searchLedger({ search, resume, expected }, (entry, index) => {
      if (Math.floor(index / limit) + 1 === page) entries.push(entry);
      // Without a search, the fold's count saves walking the rest.
      pastPage = !search && index >= page * limit;
      return pastPage ? 'stop' : undefined;
    });

    const total = pastPage ? Math.max(await countEntries(), walk.matched) : walk.matched;
    return {
      transactions: await toTransactions(entries),
      pagination: { page, limit, total },
      resume: pastPage ? undefined : walk.resume,
    };
  },
);
