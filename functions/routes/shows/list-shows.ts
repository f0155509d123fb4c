import { showRoutes } from '#shared/contracts/shows';
import { route } from '../../http/route';
import { showsPart } from '../../shows/shows-part';
import { foldHeadSlot } from '../../store/entities/fold-head';
import { listShows } from '../../store/entities/shows';
import { read } from '../../store/table';

export const handler = route(showRoutes.listShows, async ({ query: { resume } }) => {
  const [listed, { books }] = await Promise.all([
    resume ? showsPart(resume) : listShows().then((shows) => ({ shows })),
    read(foldHeadSlot()),
  ]);
  return { ...listed, allTime: { ...books, estimatedCardFeeCents: books.cardFeeCents } };
});
