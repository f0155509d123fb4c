import { showRoutes } from '#shared/contracts/shows';
import { localDate } from '#shared/local-time';
import { reportCsv } from '../../reports/report-csv';
import { showReport } from '../../reports/show-report';
import { route } from '../../http/route';
import { rulesSlot } from '../../store/entities/settings';
import { read } from '../../store/table';

export const handler = route(showRoutes.exportReport, async ({ params }) => {
  const [report, locale] = await Promise.all([showReport(params.id), read(rulesSlot())]);
  return {
    fileName: `show-report-${localDate(report.show.startedAt, locale.timeZone)}.csv`,
    csv: reportCsv(report, locale),
  };
});
