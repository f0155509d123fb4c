import { privacyRoutes } from '#shared/contracts/privacy';
import { route } from '../../http/route';
import { dismissErasureRequest } from '../../privacy/requests';

export const handler = route(privacyRoutes.dismissErasure, async ({ caller, params }) => {
  await dismissErasureRequest(caller, params.id);
  return { ok: true };
});
