import { mediaRoutes } from '#shared/contracts/media';
import { route } from '../../http/route';
import { activateUpload } from '../../media/activate-upload';

export const handler = route(mediaRoutes.saveVideo, async ({ caller, body }) => ({
  video: await activateUpload(caller, 'video', body),
}));
