import { sceneRoutes } from '#shared/contracts/scenes';
import { route } from '../../http/route';
import { saveStill } from '../../scenes/stills';

export const handler = route(sceneRoutes.saveStill, async ({ params, body }) => {
  await saveStill(params.id, params.shape, body.image);
  return { ok: true };
});
