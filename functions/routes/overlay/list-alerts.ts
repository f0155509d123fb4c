import { overlayRoutes } from '#shared/contracts/overlay';
import { limits } from '#shared/limits';
import { readAirRules } from '../../air/air-rules';
import { takeWithin } from '../../air/within-bytes';
import { route } from '../../http/route';
import { alertsAfter } from '../../store/entities/feed';
import { read } from '../../store/table';
import { foldHeadSlot } from '../../store/entities/fold-head';

export const handler = route(overlayRoutes.listAlerts, async ({ query: { after } }) => {
  // Read first, so that no alert up to it can be missing from what follows.
  const { lastSeq } = await read(foldHeadSlot());
  const { taken, more } = await takeWithin(
    after === undefined || after >= lastSeq ? [] : alertsAfter(after),
    limits.alertsPerRead,
  );
  // The filter may have gained words since the fold.
  const alerts = taken.length > 0 ? taken.map((await readAirRules()).masked) : [];
  return { alerts, cursor: alerts.at(-1)?.seq ?? lastSeq, more };
});
