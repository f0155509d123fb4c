import { monitorRoutes } from '#shared/contracts/monitor';
import { hasRole } from '#shared/roles';
import { canWiden } from '../../air/ban';
import { route } from '../../http/route';
import { bansSlot } from '../../store/entities/moderation';
import { read } from '../../store/table';

export const handler = route(monitorRoutes.listBans, async ({ caller }) => {
  const { bans } = await read(bansSlot());
  // A moderator who saw a ban widen just as a name left the screen would know whose it is.
  if (!hasRole(caller.role, 'admin')) return { bans };
  return {
    bans: bans.map((ban) => ({
      ...ban,
      canWiden: canWiden(ban),
      widened: ban.holds === 'everything',
    })),
  };
});
