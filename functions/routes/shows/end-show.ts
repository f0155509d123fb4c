import { showRoutes } from '#shared/contracts/shows';
import { route } from '../../http/route';
import { wrapUpShow } from '../../shows/wrap-up';

export const handler = route(showRoutes.endShow, async ({ caller, body }) => ({
  show: await wrapUpShow(caller, body),
}));
