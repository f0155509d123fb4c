import { transactionRoutes } from '#shared/contracts/transactions';
import { limits } from '#shared/limits';
import { countEntries, searchLedger } from '../../reports/search-ledger';
import { toTransactions } from '../../reports/transactions';
import { route } from '../../http/route';
import type { Entry } from '../../store/entities/entries';

export const handler = route(
  transactionRoutes.listTransactions,
  async ({ query: { page, limit, search, resume, ...filters } }) => {
    const isFiltered = Object.values(filters).some(Boolean);
    // A search counts to the end. Filters count a little past the page, and without either the fold has the count.
    const needed = search ? Infinity : page * limit + (isFiltered ? limits.countedPastPage : 0);
    const expected = search ? undefined : isFiltered ? limit + 1 : needed + 1;
    const entries: Entry[] = [];
    const walk = await searchLedger({ ...filters, search, resume, expected }, (entry, index) => {
      if (Math.floor(index / limit) + 1 === page) entries.push(entry);
      return index >= needed ? 'stop' : undefined;
    });

    const stopped = walk.matched > needed;
    const total =
      stopped && !isFiltered ? Math.max(await countEntries(), walk.matched) : walk.matched;
    return {
      transactions: await toTransactions(entries),
      pagination: { page, limit, total },
      atLeast: (stopped && isFiltered) || undefined,
      resume: stopped ? undefined : walk.resume,
    };
  },
);
