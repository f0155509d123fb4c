import { privacyRoutes } from '#shared/contracts/privacy';
import { route } from '../../http/route';
import { eraseOutsideTipper } from '../../privacy/start-erasure';

export const handler = route(privacyRoutes.eraseOutsideTipper, eraseOutsideTipper);
