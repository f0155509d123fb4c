import { payoutRoutes } from '#shared/contracts/payouts';
import { route } from '../../http/route';
import { setGuestLink } from '../../guests/guest-link';

export const handler = route(payoutRoutes.revokeGuestLink, async ({ caller, params }) => {
  await setGuestLink(caller, params.id, null);
  return { ok: true };
});
