import { mediaRoutes } from '#shared/contracts/media';
import { route } from '../../runtime/route';
import { activeMedia } from '../../show/media';

export const handler = route(mediaRoutes.getSound, async () => ({
  sound: await activeMedia('sound'),
}));
