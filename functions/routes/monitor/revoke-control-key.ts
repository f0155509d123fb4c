import { monitorRoutes } from '#shared/contracts/monitor';
import { route } from '../../runtime/route';
import { changeSetting } from '../../show/change-setting';
import { keysSlot } from '../../store/settings';

export const handler = route(monitorRoutes.revokeControlKey, async ({ caller }) => {
  await changeSetting(caller, keysSlot(), 'Revoked the control key', (keys) => ({
    ...keys,
    control: null,
  }));
  return { ok: true };
});
