import { contestRoutes } from '#shared/contracts/contest-routes';
import { changeContests } from '../../contests/change';
import { startRound } from '../../contests/start';
import { roundView } from '../../contests/views';
import { route } from '../../http/route';

export const handler = route(contestRoutes.startRound, async (call) => ({
  round: roundView(await changeContests(call, (tx) => startRound(tx, call, call.body))),
}));
