import { monitorRoutes } from '#shared/contracts/monitor';
import { conflict } from '../../base/refusal';
import { route } from '../../http/route';
import { push } from '../../services/sockets';
import { readMarkSlot } from '../../store/entities/moderation';
import { lineupSlot } from '../../store/entities/shows';
import { discard, overwrite, read } from '../../store/table';

export const handler = route(monitorRoutes.markMessage, async ({ params, body }) => {
  const { show } = await read(lineupSlot());
  if (!show) throw conflict('no_show', 'The show has ended.');
  const slot = readMarkSlot(show.id, params.id);
  await (body.read ? overwrite(slot, params.id) : discard(slot));
  await push({ type: 'monitor_updated', part: 'messages' });
  return { ok: true };
});
