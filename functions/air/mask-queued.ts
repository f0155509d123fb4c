import { logFailure } from '../base/log';
import { connectionsOf, sendTo } from '../services/sockets';
import { latestAlerts, REACH } from '../store/entities/feed';
import { take } from '../store/query';
import { alertEvents } from './alert-events';
import { readAirRules } from './air-rules';

/** After the filter has grown, mends the alerts that overlays may already hold in their queues. */
export async function maskQueuedAlerts(): Promise<void> {
  try {
    const overlays = await connectionsOf('overlay');
    if (overlays.length === 0) return;
    const [alerts, { find, masked }] = await Promise.all([
      take(latestAlerts(), REACH),
      readAirRules(),
    ]);
    const caught = alerts.filter(
      ({ name, message }) => find(name).length + find(message).length > 0,
    );
    await sendTo(overlays, ...alertEvents('alerts_masked', caught.map(masked)));
  } catch (error) {
    logFailure('Queued alerts were not masked', error);
  }
}
