import { overlayRoutes } from '#shared/contracts/overlay';
import { limits } from '#shared/limits';
import { readAirRules } from '../../air/air-rules';
import { route } from '../../http/route';
import { alertsAfter } from '../../store/entities/feed';
import { take } from '../../store/query';
import { read } from '../../store/table';
import { foldHeadSlot } from '../../store/entities/fold-head';

export const handler = route(overlayRoutes.listAlerts, async ({ query: { after } }) => {
  // Read first, so that no alert up to it can be missing from what follows.
  const { lastSeq } = await read(foldHeadSlot());
  const found =
    after === undefined || after >= lastSeq
      ? []
      : await take(alertsAfter(after), limits.alertsPerRead + 1);
  // The filter may have gained words since the fold.
  const alerts =
    found.length > 0 ? found.slice(0, limits.alertsPerRead).map((await readAirRules()).masked) : [];
  return { alerts, cursor: alerts.at(-1)?.seq ?? lastSeq, more: found.length > alerts.length };
});
