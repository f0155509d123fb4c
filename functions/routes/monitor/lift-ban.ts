import { monitorRoutes } from '#shared/contracts/monitor';
import { liftBan } from '../../air/ban';
import { route } from '../../http/route';

export const handler = route(monitorRoutes.liftBan, async ({ caller, params }) => {
  await liftBan(caller, params.id);
  return { ok: true };
});
