import { showRoutes } from '#shared/contracts/shows';
import { route } from '../../http/route';
import { listShows } from '../../store/entities/shows';
import { read } from '../../store/table';
import { foldHeadSlot } from '../../store/entities/fold-head';

export const handler = route(showRoutes.listShows, async () => {
  const [shows, { books }] = await Promise.all([listShows(), read(foldHeadSlot())]);
  return { shows, allTime: { ...books, estimatedCardFeeCents: books.cardFeeCents } };
});
