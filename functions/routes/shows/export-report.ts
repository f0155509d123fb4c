import { showRoutes } from '#shared/contracts/shows';
import { reportCsv } from '../../reports/report-csv';
import { showReport } from '../../reports/show-report';
import { route } from '../../http/route';

export const handler = route(showRoutes.exportReport, async ({ params }) => {
  const report = await showReport(params.id);
  return {
    fileName: `show-report-${report.show.startedAt.slice(0, 10)}.csv`,
    csv: reportCsv(report),
  };
});
