import { soundRoutes } from '#shared/contracts/sounds';
import { route } from '../../http/route';
import { setTierMedia } from '../../media/set-tier-media';

export const handler = route(soundRoutes.saveTierMedia, async ({ caller, params, body }) => ({
  tiers: await setTierMedia(caller, params.minStars, body),
}));
