import { mediaRoutes } from '#shared/contracts/media';
import { route } from '../../http/route';
import { activeMedia } from '../../media/media';

export const handler = route(mediaRoutes.getVideo, async () => ({
  video: await activeMedia('video'),
}));
