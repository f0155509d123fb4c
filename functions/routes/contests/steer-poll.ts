import { contestRoutes } from '#shared/contracts/contest-routes';
import { steerAndView } from '../../contests/steer-and-view';
import { pollView } from '../../contests/views';
import { route } from '../../http/route';

export const handler = route(contestRoutes.steerPoll, async (call) => {
  const { id, action: asked } = call.params;
  const action = asked === 'close' ? 'end' : asked;
  return { poll: await steerAndView(call, { kind: 'poll', id, action, ...call.body }, pollView) };
});
