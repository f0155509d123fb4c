import { readAirRules } from '../air/air-rules';
import { alertEvents } from '../air/alert-events';
import { pushMessagesChanged, readPinned, unpinMessage } from '../air/pin';
import { announce } from '../services/bus';
import { connectionsOf, push, sendTo } from '../services/sockets';
import { latestAlerts, REACH } from '../store/entities/feed';
import { take } from '../store/query';
import type { Person } from './person';

/** Open overlays and control rooms still hold the old words, and may have them queued for the air. */
export async function tellPages(person: Person): Promise<void> {
  const [airRules, alerts] = await Promise.all([readAirRules(), take(latestAlerts(), REACH)]);
  const pinned = await readPinned(airRules);
  if (pinned && !pinned.message) await unpinMessage(pinned.seq);

  const erased = alerts.filter(({ id, giftId, senderId, guestId }) =>
    person.kind === 'guest' ? guestId === person.id : person.sent(giftId ?? id, senderId),
  );
  const events = alertEvents('alerts_masked', erased.map(airRules.masked));
  await sendTo(await connectionsOf('overlay'), ...events);
  await pushMessagesChanged();
  for (const part of ['pending', 'bans', 'air'] as const)
    await push({ type: 'monitor_updated', part });
  if (person.kind === 'guest') await announce({ topic: 'contests' });
}
