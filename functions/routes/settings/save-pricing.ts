import { settingsRoutes } from '#shared/contracts/settings';
import { route } from '../../http/route';
import { announce } from '../../services/bus';
import { changeRules } from '../../settings/change-setting';

export const handler = route(settingsRoutes.savePricing, async ({ caller, body }) => {
  const rules = await changeRules(caller, body);
  await announce({ topic: 'settings' });
  return rules;
});
