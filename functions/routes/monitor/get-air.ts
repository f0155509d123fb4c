import pMap from 'p-map';
import { monitorRoutes } from '#shared/contracts/monitor';
import { isConnected } from '../../air/sources';
import { route } from '../../http/route';
import { findAlert, latestAlerts } from '../../store/entities/feed';
import { controlsSlot, listSources } from '../../store/entities/overlay';
import { take } from '../../store/query';
import { read } from '../../store/table';

const RECENT_ALERTS = 30;

export const handler = route(monitorRoutes.getAir, async () => {
  const [controls, stored, recent] = await Promise.all([
    read(controlsSlot()),
    listSources(),
    take(latestAlerts(), RECENT_ALERTS),
  ]);
  const sources = await pMap(stored, async (source) => {
    const connected = isConnected(source);
    const { onAirSeq, waiting } = source.progress;
    const onAir =
      connected && onAirSeq
        ? (recent.find(({ seq }) => seq === onAirSeq) ?? (await findAlert(onAirSeq)))
        : null;
    return { ...source, connected, onAir: onAir ?? null, waiting };
  });
  return { controls, sources, recent };
});
