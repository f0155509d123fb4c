import { monitorRoutes } from '#shared/contracts/monitor';
import { banSender } from '../../air/ban';
import { alreadyDecided } from '../../air/decide';
import { senderOfPending } from '../../air/pending';
import { badInput, notFound } from '../../base/refusal';
import { route } from '../../http/route';
import { findAlert } from '../../store/entities/feed';

export const handler = route(monitorRoutes.banSender, async ({ caller, body }) => {
  const gift = await ('seq' in body ? findAlert(body.seq) : senderOfPending(body.pendingId));
  if (!gift) throw 'seq' in body ? notFound('That alert') : await alreadyDecided(body.pendingId);
  const { senderId, name, anonymous } = gift;
  if (!senderId) throw badInput('A test alert has no sender to ban.');
  return { ban: await banSender(caller, { senderId, name, anonymous }) };
});
