import { privacyRoutes } from '#shared/contracts/privacy';
import { route } from '../../http/route';
import { openErasures } from '../../privacy/requests';

export const handler = route(privacyRoutes.listErasures, openErasures);
