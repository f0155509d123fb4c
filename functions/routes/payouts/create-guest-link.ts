import { payoutRoutes } from '#shared/contracts/payouts';
import { config } from '../../runtime/config';
import { randomKey, sha256 } from '../../runtime/ids';
import { route } from '../../runtime/route';
import { setGuestLink } from '../../show/guest-link';

export const handler = route(payoutRoutes.createGuestLink, async ({ caller, params: { id } }) => {
  const key = `${id}.${randomKey()}`;
  await setGuestLink(caller, id, sha256(key));
  // A browser sends no fragment, so the key stays out of logs and referrers.
  return { url: `${config.appUrl()}/earnings#key=${key}`, key };
});
