import { transferRoutes } from '#shared/contracts/transfers';
import { route } from '../../http/route';
import { refreshPayee } from '../../payouts/check-payee';

export const handler = route(transferRoutes.getGuestAccount, async ({ params }) => {
  const payee = await refreshPayee(params.id);
  return { account: payee ? { ...payee, id: payee.accountId } : null };
});
