import { outsideTipRoutes } from '#shared/contracts/outside-tips';
import { randomKey } from '../../base/ids';
import { route } from '../../http/route';
import { changeSetting } from '../../settings/change-setting';
import { keysSlot } from '../../store/entities/settings';

export const handler = route(outsideTipRoutes.setTipsKey, async ({ caller, body }) => {
  const key = body.enabled ? randomKey() : null;
  const summary = `${key ? 'Made a new' : 'Revoked the'} key for outside tips`;
  await changeSetting(caller, keysSlot(), summary, (keys) => ({ ...keys, tips: key }));
  return { key };
});
