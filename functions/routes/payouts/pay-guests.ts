import { payoutRoutes } from '#shared/contracts/payouts';
import { route } from '../../http/route';
import { clearStars } from '../../ledger/clear-stars';
import { payBatch } from '../../payouts/pay-batch';

export const handler = route(payoutRoutes.payGuests, ({ caller, attempt, body }) => {
  const { paidOn, reference, ...batch } = body;
  return payBatch(attempt, batch, async (own, guestId, request) => {
    const asked = { ...request, paidOn, reference };
    return (await clearStars(caller, own, guestId, 'payout', asked)).statement;
  });
});
