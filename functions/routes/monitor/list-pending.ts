import { monitorRoutes } from '#shared/contracts/monitor';
import { limits } from '#shared/limits';
import { readAirRules } from '../../air/air-rules';
import { mayAir } from '../../air/belonging';
import { pendingForAir, pendingOffAir } from '../../air/pending';
import { route } from '../../http/route';
import { walkPending, type Pending } from '../../store/entities/moderation';
import { lineupSlot } from '../../store/entities/shows';
import { take } from '../../store/query';
import { read } from '../../store/table';

const most = limits.pendingPerRead;

export const handler = route(monitorRoutes.listPending, async () => {
  const [lineup, { find }] = await Promise.all([read(lineupSlot()), readAirRules()]);
  const [waiting, earlier] = await Promise.all([
    take(lineup.show ? pendingForAir(lineup) : walkPending(), most + 1),
    lineup.show ? take(pendingOffAir(lineup, most)) : [],
  ]);
  const describe = ({ id, draft }: Pending) => ({
    ...draft,
    id,
    guestId: draft.guestId ?? '',
    offAir: mayAir(draft, lineup) ? undefined : true,
    nameMatches: find(draft.name),
    messageMatches: find(draft.message),
  });
  return {
    pendingEmits: waiting.slice(0, most).map(describe),
    more: waiting.length > most,
    earlier: earlier.map(describe),
  };
});
