import { sceneRoutes } from '#shared/contracts/scenes';
import { route } from '../../http/route';
import { readScenes } from '../../scenes/scenes';
import { readStills } from '../../scenes/stills';

export const handler = route(sceneRoutes.listScenes, async ({ query }) => ({
  scenes: await readScenes(),
  stills: query.stillsOf ? await readStills(query.stillsOf) : {},
}));
