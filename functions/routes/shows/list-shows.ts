import { showRoutes } from '#shared/contracts/shows';
import { route } from '../../runtime/route';
import { listShows } from '../../store/shows';
import { read } from '../../store/table';
import { foldHeadSlot } from '../../store/tallies';

export const handler = route(showRoutes.listShows, async () => {
  const [shows, { books }] = await Promise.all([listShows(), read(foldHeadSlot())]);
  return { shows, allTime: { ...books, estimatedCardFeeCents: books.cardFeeCents } };
});
