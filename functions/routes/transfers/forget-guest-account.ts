import { transferRoutes } from '#shared/contracts/transfers';
import { route } from '../../http/route';
import { forgetAccount } from '../../payouts/payees';

export const handler = route(transferRoutes.forgetGuestAccount, async ({ caller, params }) => {
  await forgetAccount(caller, params.id);
  return { ok: true };
});
