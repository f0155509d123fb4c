import { payoutRoutes } from '#shared/contracts/payouts';
import { clearStars } from '../../ledger/clear-stars';
import { route } from '../../http/route';
import { announce } from '../../services/bus';

export const handler = route(payoutRoutes.payGuest, async ({ caller, attempt, params, body }) => {
  const cleared = await clearStars(caller, attempt, params.id, 'payout', body);
  if (cleared.guest.hosting) await announce({ topic: 'lineup' });
  return cleared;
});
