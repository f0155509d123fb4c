import { privacyRoutes } from '#shared/contracts/privacy';
import { route } from '../../http/route';
import { ownData } from '../../privacy/own-data';

export const handler = route(privacyRoutes.getMyData, ({ caller, query }) =>
  ownData(caller.clerkId, query.resume),
);
