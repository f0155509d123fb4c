import { monitorRoutes } from '#shared/contracts/monitor';
import { randomKey } from '../../runtime/ids';
import { route } from '../../runtime/route';
import { changeSetting } from '../../show/change-setting';
import { keysSlot } from '../../store/settings';

export const handler = route(monitorRoutes.replaceControlKey, async ({ caller }) => {
  const key = randomKey();
  await changeSetting(caller, keysSlot(), 'Made a new control key', (keys) => ({
    ...keys,
    control: key,
  }));
  return { key };
});
