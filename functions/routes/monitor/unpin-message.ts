import { monitorRoutes } from '#shared/contracts/monitor';
import { unpinMessage } from '../../air/pin';
import { route } from '../../http/route';

export const handler = route(monitorRoutes.unpinMessage, async ({ query }) => {
  await unpinMessage(query.seq);
  return { ok: true };
});
