import { bookRoutes } from '#shared/contracts/books';
import { rebuildBooks } from '../../books/rebuild';
import { route } from '../../http/route';

export const handler = route(bookRoutes.rebuildBooks, async ({ caller }) => {
  await rebuildBooks(caller);
  return { ok: true };
});
