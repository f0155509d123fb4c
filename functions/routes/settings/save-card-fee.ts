import { settingsRoutes } from '#shared/contracts/settings';
import { route } from '../../http/route';
import { announce } from '../../services/bus';
import { changeCardFee } from '../../settings/change-card-fee';

export const handler = route(settingsRoutes.saveCardFee, async ({ caller, body }) => {
  const cardFee = await changeCardFee(caller, body);
  await announce({ topic: 'settings' });
  return cardFee;
});
