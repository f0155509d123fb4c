import { monitorRoutes } from '#shared/contracts/monitor';
import { route } from '../../http/route';
import { push } from '../../services/sockets';
import { changeRules } from '../../settings/change-setting';

export const handler = route(monitorRoutes.setMonitorMode, async ({ caller, body }) => {
  const { monitorMode } = await changeRules(caller, { monitorMode: body.enabled });
  await push({ type: 'monitor_updated', part: 'mode' });
  return { monitorMode, enabled: monitorMode };
});
