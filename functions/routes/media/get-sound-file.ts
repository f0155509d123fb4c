import { mediaRoutes } from '#shared/contracts/media';
import { route } from '../../http/route';
import { activeMedia, assertActive } from '../../media/media';

export const handler = route(mediaRoutes.getSoundFile, async () =>
  assertActive('sound', await activeMedia('sound')),
);
