import { payoutRoutes } from '#shared/contracts/payouts';
import { config } from '../../base/config';
import { randomKey, sha256 } from '../../base/ids';
import { route } from '../../http/route';
import { setGuestLink } from '../../guests/guest-link';

export const handler = route(payoutRoutes.createGuestLink, async ({ caller, params: { id } }) => {
  const key = `${id}.${randomKey()}`;
  await setGuestLink(caller, id, sha256(key));
  // A browser sends no fragment, so the key stays out of logs and referrers.
  return { url: `${config.appUrl()}/earnings#key=${key}`, key };
});
