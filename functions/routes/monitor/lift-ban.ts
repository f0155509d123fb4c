import { monitorRoutes } from '#shared/contracts/monitor';
import { route } from '../../http/route';
import { push } from '../../services/sockets';
import { activity } from '../../store/entities/activity';
import { bansSlot } from '../../store/entities/moderation';
import { atomically } from '../../store/transaction';

export const handler = route(monitorRoutes.liftBan, async ({ caller, params }) => {
  await atomically(async (tx) => {
    const { bans } = await tx.read(bansSlot());
    const ban = bans.find(({ id }) => id === params.id);
    if (!ban) return;
    tx.save(bansSlot(), { bans: bans.filter((each) => each !== ban) });
    tx.add(activity(caller, 'show', `Lifted the ban on ${ban.name}`));
  });
  await push({ type: 'monitor_updated', part: 'bans' });
  return { ok: true };
});
