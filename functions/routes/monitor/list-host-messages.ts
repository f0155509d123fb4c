import pMap from 'p-map';
import { monitorRoutes } from '#shared/contracts/monitor';
import { airedMessages } from '../../air/aired-messages';
import { readAirRules } from '../../air/air-rules';
import { route } from '../../http/route';
import { listReadMarks } from '../../store/entities/moderation';
import { take } from '../../store/query';
import { lineupSlot } from '../../store/entities/shows';
import { read } from '../../store/table';

const MESSAGES_PER_GUEST = 100;

export const handler = route(monitorRoutes.listHostMessages, async () => {
  const [{ show, guests }, airRules] = await Promise.all([read(lineupSlot()), readAirRules()]);
  if (!show) return { messages: [] };

  const marked = new Set(await listReadMarks(show.id));
  const byGuest = await pMap(guests, async ({ id: guestId }) => {
    const latest = await take(airedMessages(guestId, airRules), MESSAGES_PER_GUEST);
    return latest
      .filter(({ at }) => at >= show.startedAt)
      .map((alert) => ({ ...alert, guestId, read: marked.has(alert.id) }));
  });
  return { messages: byGuest.flat().sort((a, b) => a.seq - b.seq) };
});
