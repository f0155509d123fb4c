import { contestRoutes } from '#shared/contracts/contest-routes';
import { readPlan } from '../../contests/plan';
import { route } from '../../http/route';

export const handler = route(contestRoutes.getPlan, async ({ params }) => ({
  plan: await readPlan(params.id),
}));
