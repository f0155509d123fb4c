import { monitorRoutes } from '#shared/contracts/monitor';
import { randomKey } from '../../base/ids';
import { route } from '../../http/route';
import { changeSetting } from '../../settings/change-setting';
import { keysSlot } from '../../store/entities/settings';

export const handler = route(monitorRoutes.replaceControlKey, async ({ caller }) => {
  const key = randomKey();
  await changeSetting(caller, keysSlot(), 'Made a new control key', (keys) => ({
    ...keys,
    control: key,
  }));
  return { key };
});
