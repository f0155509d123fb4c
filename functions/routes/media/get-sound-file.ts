import { mediaRoutes } from '#shared/contracts/media';
import { route } from '../../runtime/route';
import { activeMedia, assertActive } from '../../show/media';

export const handler = route(mediaRoutes.getSoundFile, async () =>
  assertActive('sound', await activeMedia('sound')),
);
