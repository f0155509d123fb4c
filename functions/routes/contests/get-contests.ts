import { contestRoutes } from '#shared/contracts/contest-routes';
import { contestsOf } from '../../contests/read-contests';
import { route } from '../../http/route';
import { contestsSlot } from '../../store/entities/contests';
import { foldHeadSlot } from '../../store/entities/fold-head';
import { planSlot } from '../../store/entities/plans';
import { lineupSlot } from '../../store/entities/shows';
import { read, readAll } from '../../store/table';

export const handler = route(contestRoutes.getContests, async () => {
  const [current, lineup, head] = await readAll([contestsSlot(), lineupSlot(), foldHeadSlot()]);
  const [contests, plan] = await Promise.all([
    contestsOf(current, lineup, head),
    read(planSlot(lineup.show?.id ?? 'none')),
  ]);
  return { ...contests, plan, testAudiencePlays: current.testAudience !== null };
});
