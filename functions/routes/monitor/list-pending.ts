import { monitorRoutes } from '#shared/contracts/monitor';
import { limits } from '#shared/limits';
import { readAirRules } from '../../air/air-rules';
import { mayAir } from '../../air/belonging';
import { foundIn, pendingForAir, pendingOffAir } from '../../air/pending';
import { refundedStarsOf } from '../../air/refunded';
import { takeWithin } from '../../air/within-bytes';
import { route } from '../../http/route';
import { walkPending, type Pending } from '../../store/entities/moderation';
import { lineupSlot } from '../../store/entities/shows';
import { read } from '../../store/table';

const most = limits.pendingPerRead;

export const handler = route(monitorRoutes.listPending, async () => {
  const [lineup, airRules] = await Promise.all([read(lineupSlot()), readAirRules()]);
  const [waiting, earlier] = await Promise.all([
    takeWithin(lineup.show ? pendingForAir(lineup) : walkPending(), most),
    takeWithin(lineup.show ? pendingOffAir(lineup, most) : [], most),
  ]);
  const refunds = await refundedStarsOf([...waiting.taken, ...earlier.taken]);
  function describe({ id, draft, typedName, newName, found }: Pending) {
    const { name, message } = found?.stamp === airRules.stamp ? found : foundIn(draft, airRules);
    return {
      ...draft,
      id,
      guestId: draft.guestId ?? '',
      offAir: mayAir(draft, lineup) ? undefined : true,
      typedName,
      newName,
      refundedStars: refunds.get(id),
      nameMatches: name,
      messageMatches: message,
    };
  }
  return {
    pendingEmits: waiting.taken.map(describe),
    more: waiting.more || earlier.more,
    earlier: earlier.taken.map(describe),
  };
});
