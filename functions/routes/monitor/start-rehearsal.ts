import { monitorRoutes } from '#shared/contracts/monitor';
import { sendRehearsal } from '../../air/test-alerts';
import { route } from '../../http/route';

export const handler = route(monitorRoutes.startRehearsal, async ({ body }) => {
  await sendRehearsal(body.gifts);
  return { ok: true };
});
