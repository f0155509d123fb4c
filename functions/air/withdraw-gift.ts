import { push } from '../services/sockets';
import { latestAlerts, REACH } from '../store/entities/feed';
import { take } from '../store/query';
import { changeControls, dropAlerts } from './controls';

/** Takes a gift's alert and its replays off the screen and out of the queue. Safe to repeat. */
export async function withdrawGift(id: string): Promise<void> {
  const alerts = await take(latestAlerts(), REACH);
  const seqs = alerts.filter((alert) => (alert.giftId ?? alert.id) === id).map(({ seq }) => seq);
  if (seqs.length > 0) await changeControls(dropAlerts(seqs));
  else await push({ type: 'monitor_updated', part: 'pending' });
}
