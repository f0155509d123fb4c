import { mediaRoutes } from '#shared/contracts/media';
import { route } from '../../runtime/route';
import { activateUpload } from '../../show/activate-upload';

export const handler = route(mediaRoutes.saveVideo, async ({ caller, body }) => ({
  video: await activateUpload(caller, 'video', body),
}));
