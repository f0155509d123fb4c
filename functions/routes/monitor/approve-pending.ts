import { monitorRoutes } from '#shared/contracts/monitor';
import { alreadyDecided, decide } from '../../air/decide';
import { route } from '../../http/route';

export const handler = route(monitorRoutes.approvePending, async ({ caller, params, body }) => {
  const decided = await decide(
    caller,
    [params.id],
    body.withoutText ? 'approve-without-text' : 'approve',
  );
  if (!decided) throw await alreadyDecided(params.id);
  return { ok: true };
});
