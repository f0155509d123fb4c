import { privacyRoutes } from '#shared/contracts/privacy';
import { route } from '../../http/route';
import { findOrdersByEmail } from '../../privacy/find-payer';

export const handler = route(privacyRoutes.findOrders, ({ body }) => findOrdersByEmail(body.email));
