import { monitorRoutes } from '#shared/contracts/monitor';
import { widenBan } from '../../air/ban';
import { route } from '../../http/route';

export const handler = route(monitorRoutes.widenBan, async ({ caller, params }) => ({
  ban: await widenBan(caller, params.id),
}));
