import { contestRoutes } from '#shared/contracts/contest-routes';
import { steerAndView } from '../../contests/steer-and-view';
import { roundView } from '../../contests/views';
import { route } from '../../http/route';

export const handler = route(contestRoutes.steerRound, async (call) => ({
  round: await steerAndView(call, { kind: 'round', ...call.params, ...call.body }, roundView),
}));
