import { showRoutes } from '#shared/contracts/shows';
import { route } from '../../http/route';
import { readPublicShow } from '../../shows/public-show';

export const handler = route(showRoutes.getPublicShow, readPublicShow);
