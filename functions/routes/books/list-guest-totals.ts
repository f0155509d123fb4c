import { bookRoutes } from '#shared/contracts/books';
import { periodOf } from '../../books/period';
import { readGuestTotals } from '../../books/read-books';
import { route } from '../../http/route';
import { rulesSlot } from '../../store/entities/settings';
import { read } from '../../store/table';

export const handler = route(
  bookRoutes.listGuestTotals,
  async ({ query: { from, to, ...page } }) => {
    const { timeZone } = await read(rulesSlot());
    const found = await readGuestTotals(periodOf({ from, to }, timeZone), page);
    return {
      guests: found?.guests ?? [],
      pagination: { ...page, total: found?.total ?? 0 },
      catchingUp: found ? undefined : (true as const),
    };
  },
);
