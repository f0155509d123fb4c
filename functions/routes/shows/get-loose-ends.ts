import { showRoutes } from '#shared/contracts/shows';
import { route } from '../../http/route';
import { looseEnds } from '../../shows/wrap-up';

export const handler = route(showRoutes.getLooseEnds, looseEnds);
