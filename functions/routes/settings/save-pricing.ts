import { settingsRoutes } from '#shared/contracts/settings';
import { route } from '../../runtime/route';
import { announce } from '../../services/bus';
import { changeRules } from '../../show/change-setting';

export const handler = route(settingsRoutes.savePricing, async ({ caller, body }) => {
  const rules = await changeRules(caller, body);
  await announce({ topic: 'settings' });
  return rules;
});
