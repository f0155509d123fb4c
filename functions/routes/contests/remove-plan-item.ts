import { contestRoutes } from '#shared/contracts/contest-routes';
import { removePlanItem } from '../../contests/plan';
import { route } from '../../http/route';

export const handler = route(contestRoutes.removePlanItem, async ({ params }) => ({
  plan: await removePlanItem(params),
}));
