import pMap from 'p-map';
import { monitorRoutes } from '#shared/contracts/monitor';
import { readAirRules } from '../../air/air-rules';
import { mayAir } from '../../air/belonging';
import { keptMessages } from '../../air/kept-messages';
import { route } from '../../http/route';
import { panelKeeper, showKeeper } from '../../store/entities/feed';
import { listReadMarks } from '../../store/entities/moderation';
import { take } from '../../store/query';
import { lineupSlot } from '../../store/entities/shows';
import { read } from '../../store/table';

const MESSAGES_PER_GUEST = 100;

export const handler = route(monitorRoutes.listHostMessages, async () => {
  const [lineup, airRules] = await Promise.all([read(lineupSlot()), readAirRules()]);
  const { show, guests } = lineup;
  if (!show) return { messages: [] };

  const marked = new Set(await listReadMarks(show.id));
  const keepers = [...guests.map(({ id }) => id), panelKeeper(show.id), showKeeper(show.id)];
  const lists = await pMap(keepers, (keeper) =>
    take(keptMessages(keeper, airRules), MESSAGES_PER_GUEST),
  );
  const messages = lists
    .flat()
    .filter((message) => mayAir(message, lineup))
    .map((each) => ({ ...each, guestId: each.guestId ?? '', read: marked.has(each.id) }));
  return { messages: messages.sort((a, b) => a.seq - b.seq) };
});
