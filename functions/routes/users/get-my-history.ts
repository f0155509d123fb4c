import { userRoutes } from '#shared/contracts/users';
import { historyPage } from '../../reports/history';
import { route } from '../../http/route';

export const handler = route(userRoutes.getMyHistory, async ({ caller, query }) => {
  const history = await historyPage(caller.clerkId, query);
  // Which admin made an entry is for staff to know.
  for (const { metadata } of history.transactions) delete metadata.by;
  return history;
});
