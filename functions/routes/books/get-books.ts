import { bookRoutes } from '#shared/contracts/books';
import { periodOf } from '../../books/period';
import { readBooks } from '../../books/read-books';
import { route } from '../../http/route';
import { rulesSlot } from '../../store/entities/settings';
import { read } from '../../store/table';

export const handler = route(bookRoutes.getBooks, async ({ query }) => {
  const rules = await read(rulesSlot());
  const books = await readBooks(periodOf(query, rules.timeZone), rules);
  return books ? { books } : { catchingUp: true as const };
});
