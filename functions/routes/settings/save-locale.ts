import { settingsRoutes } from '#shared/contracts/settings';
import { route } from '../../http/route';
import { announce } from '../../services/bus';
import { changeLocale } from '../../settings/change-locale';

export const handler = route(settingsRoutes.saveLocale, async ({ caller, body }) => {
  const rules = await changeLocale(body, caller);
  await announce({ topic: 'settings' });
  if (body.currency)
    await Promise.all([announce({ topic: 'packages' }), announce({ topic: 'overlay' })]);
  return rules;
});
