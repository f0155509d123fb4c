import { mediaRoutes } from '#shared/contracts/media';
import { route } from '../../runtime/route';
import { keepUpload } from '../../show/check-upload';
import { mediaKey } from '../../show/media';

export const handler = route(mediaRoutes.saveImage, async ({ body }) => {
  await keepUpload('image', body.uploadId);
  return { url: `/${mediaKey('image', body.uploadId)}` };
});
