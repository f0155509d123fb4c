import { payoutRoutes } from '#shared/contracts/payouts';
import { route } from '../../http/route';
import { allPayouts, payoutsPage } from '../../payouts/payouts-due';

export const handler = route(payoutRoutes.listPayouts, ({ query: { page, limit, search } }) =>
  page ? payoutsPage(page, limit, search) : allPayouts(),
);
