import { soundRoutes } from '#shared/contracts/sounds';
import { route } from '../../http/route';
import { tierFileUrl } from '../../media/tier-media';

export const handler = route(soundRoutes.getTierFile, async ({ params }) => ({
  url: await tierFileUrl(params.id),
}));
