import { payoutRoutes } from '#shared/contracts/payouts';
import { route } from '../../http/route';
import { guestsPlan, payoutPlan } from '../../payouts/payout-plan';

export const handler = route(payoutRoutes.getPayoutPlan, ({ query: { guestId, resume } }) =>
  guestId ? guestsPlan(guestId) : payoutPlan(resume),
);
