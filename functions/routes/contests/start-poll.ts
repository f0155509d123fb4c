import { contestRoutes } from '#shared/contracts/contest-routes';
import { changeContests } from '../../contests/change';
import { startPoll } from '../../contests/start';
import { pollView } from '../../contests/views';
import { route } from '../../http/route';

export const handler = route(contestRoutes.startPoll, async (call) => ({
  poll: pollView(await changeContests(call, (tx) => startPoll(tx, call, call.body))),
}));
