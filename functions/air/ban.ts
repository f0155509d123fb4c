import type { Ban } from '#shared/contracts/monitor';
import { limits } from '#shared/limits';
import { formatCount } from '#shared/money';
import { now, randomId } from '../base/ids';
import { conflict } from '../base/refusal';
import { connectionsOf, push } from '../services/sockets';
import { activity } from '../store/entities/activity';
import { latestAlerts, REACH } from '../store/entities/feed';
import { bansSlot, walkPending } from '../store/entities/moderation';
import { take } from '../store/query';
import { atomically } from '../store/transaction';
import type { UserProfile } from '../store/entities/users';
import { changeControls, dropAlerts } from './controls';
import { decide } from './decide';
import { pushTotals } from './push-totals';
import { readAirRules } from './air-rules';

/** Enough to recognize, and it keeps the longest list within one item. */
const NAME_UNITS = 24;

async function withdrawGifts(moderator: UserProfile, senderId: string): Promise<void> {
  const [pending, alerts] = await Promise.all([
    take(walkPending(), REACH),
    take(latestAlerts(), REACH),
  ]);
  const seqs = alerts
    .filter((alert) => alert.senderId === senderId)
    .map(({ seq }) => seq)
    .reverse();
  await changeControls(dropAlerts(seqs));
  await decide(
    moderator,
    pending.filter(({ draft }) => draft.senderId === senderId).map(({ id }) => id),
    'reject',
  );
  await pushTotals(await connectionsOf('overlay', 'staff'), [], await readAirRules());
}

/** Keeps a sender off the air from now on, and withdraws what they have waiting or playing. */
export async function banSender(
  moderator: UserProfile,
  senderId: string,
  shownName: string,
): Promise<Ban> {
  const short = (name: string): string => [...name].slice(0, NAME_UNITS).join('');
  const ban = await atomically(async (tx) => {
    const { bans } = await tx.read(bansSlot());
    const known = bans.find((each) => each.senderId === senderId);
    if (known) return known;
    if (bans.length >= limits.bans)
      throw conflict(
        'too_many',
        `At most ${formatCount(limits.bans)} bans can stand. Lift some first.`,
      );

    const added = {
      id: randomId(),
      senderId,
      name: short(shownName),
      at: now(),
      by: short(moderator.username),
    };
    tx.save(bansSlot(), { bans: [added, ...bans], mark: '' });
    tx.add(activity(moderator, 'show', `Banned ${added.name} from the air`));
    return added;
  });
  await withdrawGifts(moderator, senderId);
  await push({ type: 'monitor_updated', part: 'bans' });
  return ban;
}

export async function liftBan(moderator: UserProfile, banId: string): Promise<void> {
  await atomically(async (tx) => {
    const { bans } = await tx.read(bansSlot());
    const ban = bans.find(({ id }) => id === banId);
    if (!ban) return;
    tx.save(bansSlot(), { bans: bans.filter((each) => each !== ban), mark: '' });
    tx.add(activity(moderator, 'show', `Lifted the ban on ${ban.name}`));
  });
  await push({ type: 'monitor_updated', part: 'bans' });
}
