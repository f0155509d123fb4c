import { bookRoutes } from '#shared/contracts/books';
import { route } from '../../http/route';
import { startJob } from '../../reports/start-job';

export const handler = route(bookRoutes.startBooksJob, async ({ body: { kind, ...days } }) => ({
  job: await startJob(kind, days),
}));
