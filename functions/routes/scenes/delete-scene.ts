import { sceneRoutes } from '#shared/contracts/scenes';
import { route } from '../../http/route';
import { deleteScene } from '../../scenes/delete-scene';

export const handler = route(sceneRoutes.deleteScene, async ({ caller, params }) => {
  await deleteScene(caller, params.id);
  return { ok: true };
});
