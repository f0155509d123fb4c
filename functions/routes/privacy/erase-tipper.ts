import { privacyRoutes } from '#shared/contracts/privacy';
import { route } from '../../http/route';
import { eraseTipper } from '../../privacy/start-erasure';

export const handler = route(privacyRoutes.eraseTipper, eraseTipper);
