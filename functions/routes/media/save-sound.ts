import { mediaRoutes } from '#shared/contracts/media';
import { route } from '../../http/route';
import { activateUpload } from '../../media/activate-upload';

export const handler = route(mediaRoutes.saveSound, async ({ caller, body }) => ({
  sound: await activateUpload(caller, 'sound', body),
}));
