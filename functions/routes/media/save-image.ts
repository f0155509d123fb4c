import { mediaRoutes } from '#shared/contracts/media';
import { route } from '../../http/route';
import { keepUpload } from '../../media/check-upload';
import { mediaKey } from '../../media/media';

export const handler = route(mediaRoutes.saveImage, async ({ body }) => {
  await keepUpload('image', body.uploadId);
  return { url: `/${mediaKey('image', body.uploadId)}` };
});
