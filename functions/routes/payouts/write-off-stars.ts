import { payoutRoutes } from '#shared/contracts/payouts';
import { clearStars } from '../../ledger/clear-stars';
import { route } from '../../http/route';
import { announce } from '../../services/bus';

export const handler = route(
  payoutRoutes.writeOffStars,
  async ({ caller, attempt, params, body }) => {
    const { guest } = await clearStars(caller, attempt, params.id, 'write-off', body);
    if (guest.hosting) await announce({ topic: 'lineup' });
    return { guest };
  },
);
