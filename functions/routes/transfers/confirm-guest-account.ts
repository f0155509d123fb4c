import { transferRoutes } from '#shared/contracts/transfers';
import { route } from '../../http/route';
import { confirmAccount } from '../../payouts/check-payee';

export const handler = route(
  transferRoutes.confirmGuestAccount,
  async ({ caller, params, body }) => {
    await confirmAccount(caller, params.id, body.accountId);
    return { ok: true };
  },
);
