import { showRoutes } from '#shared/contracts/shows';
import { route } from '../../http/route';
import { startShow } from '../../shows/start-show';

export const handler = route(showRoutes.startShow, async ({ caller, params }) => ({
  show: await startShow(caller, params.id),
}));
