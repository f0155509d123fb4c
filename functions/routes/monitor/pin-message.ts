import { monitorRoutes } from '#shared/contracts/monitor';
import { pinMessage } from '../../air/pin';
import { route } from '../../http/route';

export const handler = route(monitorRoutes.pinMessage, async ({ body }) => {
  await pinMessage(body.seq);
  return { ok: true };
});
