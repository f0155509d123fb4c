import { userRoutes } from '#shared/contracts/users';
import { adjustWallet } from '../../ledger/adjust-wallet';
import { route } from '../../http/route';

export const handler = route(userRoutes.adjustStars, async ({ caller, attempt, params, body }) => ({
  user: await adjustWallet(caller, attempt, params.id, body),
}));
