import { contestRoutes } from '#shared/contracts/contest-routes';
import { rehearseMilestone } from '../../contests/rehearse-milestone';
import { route } from '../../http/route';

export const handler = route(contestRoutes.rehearseMilestone, async ({ body }) => {
  await rehearseMilestone(body);
  return { ok: true };
});
