import { mediaRoutes } from '#shared/contracts/media';
import { route } from '../../http/route';
import { activeMedia, assertActive } from '../../media/media';

export const handler = route(mediaRoutes.getVideoFile, async ({ params }) =>
  assertActive('video', await activeMedia('video'), params.id),
);
