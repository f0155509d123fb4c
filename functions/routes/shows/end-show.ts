import { showRoutes } from '#shared/contracts/shows';
import { route } from '../../http/route';
import { endShow } from '../../shows/end-show';

export const handler = route(showRoutes.endShow, async ({ caller }) => ({
  show: await endShow(caller),
}));
