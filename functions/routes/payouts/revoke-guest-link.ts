import { payoutRoutes } from '#shared/contracts/payouts';
import { route } from '../../runtime/route';
import { setGuestLink } from '../../show/guest-link';

export const handler = route(payoutRoutes.revokeGuestLink, async ({ caller, params }) => {
  await setGuestLink(caller, params.id, null);
  return { ok: true };
});
