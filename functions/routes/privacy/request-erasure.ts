import { privacyRoutes } from '#shared/contracts/privacy';
import { route } from '../../http/route';
import { setErasureRequest } from '../../privacy/requests';

export const handler = route(privacyRoutes.requestErasure, ({ caller, body }) =>
  setErasureRequest(caller.clerkId, body.requested),
);
