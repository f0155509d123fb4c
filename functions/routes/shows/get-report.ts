import { showRoutes } from '#shared/contracts/shows';
import { showReport } from '../../reports/show-report';
import { route } from '../../http/route';

export const handler = route(showRoutes.getReport, async ({ params }) => ({
  report: await showReport(params.id),
}));
