import { monitorRoutes } from '#shared/contracts/monitor';
import { limits } from '#shared/limits';
import { readAirRules } from '../../air/air-rules';
import { route } from '../../http/route';
import { walkPending } from '../../store/entities/moderation';
import { take } from '../../store/query';

export const handler = route(monitorRoutes.listPending, async () => {
  const [waiting, { find }] = await Promise.all([
    take(walkPending(), limits.pendingPerRead + 1),
    readAirRules(),
  ]);
  const pendingEmits = waiting.slice(0, limits.pendingPerRead).map(({ id, draft }) => ({
    ...draft,
    id,
    guestId: draft.guestId ?? '',
    nameMatches: find(draft.name),
    messageMatches: find(draft.message),
  }));
  return { pendingEmits, more: waiting.length > pendingEmits.length };
});
