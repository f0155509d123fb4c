import { transactionRoutes } from '#shared/contracts/transactions';
import { route } from '../../http/route';
import { listActivity } from '../../store/entities/activity';

const PAGE = 50;

export const handler = route(transactionRoutes.listActivity, async ({ query }) => {
  const found = await listActivity(query.resume, PAGE + 1);
  return {
    activity: found.slice(0, PAGE),
    resume: found.length > PAGE ? found[PAGE - 1]?.id : undefined,
  };
});
