import { monitorRoutes } from '#shared/contracts/monitor';
import { decide } from '../../air/decide';
import { route } from '../../http/route';

export const handler = route(monitorRoutes.approveAll, async ({ caller, body }) => ({
  approved: await decide(caller, body.ids, 'approve'),
}));
