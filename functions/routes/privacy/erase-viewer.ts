import { privacyRoutes } from '#shared/contracts/privacy';
import { route } from '../../http/route';
import { eraseViewer } from '../../privacy/start-erasure';

export const handler = route(privacyRoutes.eraseViewer, eraseViewer);
