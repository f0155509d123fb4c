import { overlayRoutes } from '#shared/contracts/overlay';
import { checkIn } from '../../air/sources';
import { route } from '../../http/route';

export const handler = route(overlayRoutes.openSource, ({ params }) => checkIn(params.source));
