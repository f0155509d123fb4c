import { monitorRoutes } from '#shared/contracts/monitor';
import { alreadyDecided, decide } from '../../air/decide';
import { route } from '../../http/route';

export const handler = route(monitorRoutes.rejectPending, async ({ caller, params }) => {
  if (!(await decide(caller, [params.id], 'reject'))) throw await alreadyDecided(params.id);
  return { ok: true };
});
