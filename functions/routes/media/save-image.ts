import { mediaRoutes } from '#shared/contracts/media';
import { route } from '../../http/route';
import { publishImage } from '../../media/publish-image';

export const handler = route(mediaRoutes.saveImage, async ({ body }) => ({
  url: await publishImage(body.uploadId),
}));
