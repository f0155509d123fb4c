import { contestRoutes } from '#shared/contracts/contest-routes';
import { savePlanItem } from '../../contests/plan';
import { route } from '../../http/route';

export const handler = route(contestRoutes.savePlanItem, async ({ params, body }) => ({
  plan: await savePlanItem(params, body),
}));
