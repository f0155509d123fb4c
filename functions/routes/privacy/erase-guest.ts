import { privacyRoutes } from '#shared/contracts/privacy';
import { route } from '../../http/route';
import { eraseGuest } from '../../privacy/start-erasure';

export const handler = route(privacyRoutes.eraseGuest, eraseGuest);
