import { transactionRoutes } from '#shared/contracts/transactions';
import { startJob } from '../../reports/start-job';
import { route } from '../../http/route';

export const handler = route(transactionRoutes.startExport, async ({ body }) => ({
  job: await startJob('export', body),
}));
