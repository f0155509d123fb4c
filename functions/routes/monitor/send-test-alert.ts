import { monitorRoutes } from '#shared/contracts/monitor';
import { sendTestAlert } from '../../air/test-alerts';
import { route } from '../../http/route';

export const handler = route(monitorRoutes.sendTestAlert, async ({ body }) => {
  await sendTestAlert(body.stars);
  return { ok: true };
});
