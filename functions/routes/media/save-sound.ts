import { mediaRoutes } from '#shared/contracts/media';
import { route } from '../../runtime/route';
import { activateUpload } from '../../show/activate-upload';

export const handler = route(mediaRoutes.saveSound, async ({ caller, body }) => ({
  sound: await activateUpload(caller, 'sound', body),
}));
