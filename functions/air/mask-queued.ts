import { logFailure } from '../base/log';
import { connectionsOf, sendTo } from '../services/sockets';
import { latestAlerts, REACH } from '../store/entities/feed';
import { take } from '../store/query';
import { alertEvents } from './alert-events';
import { readAirRules } from './air-rules';
import { pushMessagesChanged } from './pin';

/** After the filter has grown, mends the alerts that overlays may already hold in their queues. */
export async function maskQueuedAlerts(): Promise<void> {
  try {
    await pushMessagesChanged();
    const overlays = await connectionsOf('overlay');
    if (overlays.length === 0) return;
    const [alerts, { masked }] = await Promise.all([take(latestAlerts(), REACH), readAirRules()]);
    const caught = alerts.flatMap((alert) => {
      const now = masked(alert);
      return now.name === alert.name && now.message === alert.message ? [] : now;
    });
    await sendTo(overlays, ...alertEvents('alerts_masked', caught));
  } catch (error) {
    logFailure('Queued alerts were not masked', error);
  }
}
