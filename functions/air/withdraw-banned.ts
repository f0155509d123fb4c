import { connectionsOf, push } from '../services/sockets';
import { latestAlerts, REACH } from '../store/entities/feed';
import { walkPending, type StoredBan } from '../store/entities/moderation';
import type { UserProfile } from '../store/entities/users';
import { take } from '../store/query';
import { readAirRules } from './air-rules';
import { banRules } from './ban-rules';
import { changeControls, dropAlerts } from './controls';
import { decide } from './decide';
import { pushTotals } from './push-totals';

/** Takes back what a ban's sender has on screen, queued or pending. Safe to repeat. */
export async function withdrawBanned(staff: UserProfile, ban: StoredBan): Promise<void> {
  const { isBanned } = banRules([ban]);
  const [pending, alerts] = await Promise.all([
    take(walkPending(), REACH),
    take(latestAlerts(), REACH),
  ]);
  const seqs = alerts.filter(({ senderId }) => isBanned(senderId)).map(({ seq }) => seq);
  await changeControls(dropAlerts(seqs.reverse()));
  // One that is approved meanwhile becomes a cue, which the fold screens with this ban.
  const ids = pending.filter(({ draft }) => isBanned(draft.senderId)).map(({ id }) => id);
  await decide(staff, ids, 'reject');
  await pushTotals(await connectionsOf('overlay', 'staff'), [], await readAirRules());
  await push({ type: 'monitor_updated', part: 'bans' });
}
