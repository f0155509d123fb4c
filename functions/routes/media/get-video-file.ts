import { mediaRoutes } from '#shared/contracts/media';
import { route } from '../../runtime/route';
import { activeMedia, assertActive } from '../../show/media';

export const handler = route(mediaRoutes.getVideoFile, async ({ params }) =>
  assertActive('video', await activeMedia('video'), params.id),
);
