import { contestRoutes } from '#shared/contracts/contest-routes';
import { startTestAudience, stopTestAudience } from '../../demo/test-audience';
import { route } from '../../http/route';

export const handler = route(contestRoutes.setTestAudience, async ({ body: { playing } }) => {
  await (playing ? startTestAudience() : stopTestAudience());
  return { playing };
});
