import { monitorRoutes } from '#shared/contracts/monitor';
import { banSender } from '../../air/ban';
import { alreadyDecided } from '../../air/decide';
import { badInput, notFound } from '../../base/refusal';
import { route } from '../../http/route';
import { findAlert } from '../../store/entities/feed';
import { pendingSlot } from '../../store/entities/moderation';
import { read } from '../../store/table';

export const handler = route(monitorRoutes.banSender, async ({ caller, body }) => {
  const gift =
    'seq' in body ? await findAlert(body.seq) : (await read(pendingSlot(body.pendingId)))?.draft;
  if (!gift) throw 'seq' in body ? notFound('That alert') : await alreadyDecided(body.pendingId);
  if (!gift.senderId) throw badInput('A test alert has no sender to ban.');
  return { ban: await banSender(caller, gift.senderId, gift.name) };
});
