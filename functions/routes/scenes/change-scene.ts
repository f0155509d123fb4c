import { sceneRoutes } from '#shared/contracts/scenes';
import { route } from '../../http/route';
import { changeScene } from '../../scenes/change-scene';

export const handler = route(sceneRoutes.changeScene, async ({ params, body }) => ({
  scene: await changeScene(params.id, body),
}));
