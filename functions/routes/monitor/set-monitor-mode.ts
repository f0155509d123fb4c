import { monitorRoutes } from '#shared/contracts/monitor';
import { hasRole } from '#shared/roles';
import { Refusal } from '../../base/refusal';
import { route } from '../../http/route';
import { push } from '../../services/sockets';
import { changeRules } from '../../settings/change-setting';

export const handler = route(monitorRoutes.setMonitorMode, async ({ caller, body }) => {
  if (!body.enabled && !hasRole(caller.role, 'admin'))
    throw new Refusal(403, 'forbidden', 'Only an admin can turn monitor mode off.');
  const { monitorMode } = await changeRules(caller, { monitorMode: body.enabled });
  await push({ type: 'monitor_updated', part: 'mode' });
  return { monitorMode, enabled: monitorMode };
});
