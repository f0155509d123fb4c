import { showRoutes } from '#shared/contracts/shows';
import { route } from '../../http/route';
import { editShow } from '../../shows/edit-show';

export const handler = route(showRoutes.updateShow, async ({ caller, params, body }) => ({
  show: await editShow(caller, params.id, body),
}));
