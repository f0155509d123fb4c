import { sceneRoutes } from '#shared/contracts/scenes';
import { route } from '../../http/route';
import { createScene } from '../../scenes/create-scene';

export const handler = route(sceneRoutes.createScene, async ({ caller, attempt, body }) => ({
  scene: await createScene(caller, attempt, body),
}));
