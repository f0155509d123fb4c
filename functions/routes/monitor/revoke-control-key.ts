import { monitorRoutes } from '#shared/contracts/monitor';
import { route } from '../../http/route';
import { changeSetting } from '../../settings/change-setting';
import { keysSlot } from '../../store/entities/settings';

export const handler = route(monitorRoutes.revokeControlKey, async ({ caller }) => {
  await changeSetting(caller, keysSlot(), 'Revoked the control key', (keys) => ({
    ...keys,
    control: null,
  }));
  return { ok: true };
});
