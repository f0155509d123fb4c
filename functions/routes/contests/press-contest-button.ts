import { contestRoutes } from '#shared/contracts/contest-routes';
import { pressButton } from '../../contests/buttons';
import { route } from '../../http/route';

export const handler = route(contestRoutes.pressContestButton, async ({ params, query }) => {
  return (await pressButton(params, query)) ?? { id: null, endsAt: null };
});
