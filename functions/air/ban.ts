import { limits } from '#shared/limits';
import { formatCount } from '#shared/money';
import { hasRole } from '#shared/roles';
import { now, randomId } from '../base/ids';
import { conflict, notFound, Refusal } from '../base/refusal';
import { push } from '../services/sockets';
import { activity } from '../store/entities/activity';
import { banMarkSlot, bansSlot, type StoredBan } from '../store/entities/moderation';
import { rankingCue } from '../store/entities/unfolded';
import type { UserProfile } from '../store/entities/users';
import { atomically, type Transaction } from '../store/transaction';
import { withdrawBanned } from './withdraw-banned';

/** Enough to recognize, and it keeps the longest list within one item. */
const NAME_UNITS = 24;

export const short = (name: string): string => [...name].slice(0, NAME_UNITS).join('');

async function readBans(tx: Transaction): Promise<StoredBan[]> {
  const [{ bans }] = await tx.readAll([bansSlot(), banMarkSlot()]);
  return bans;
}

/**
 * The new mark cancels any fold that read the bans before this. So each gift is either screened
 * with these bans, or is already in the feed or the pending list when `withdrawBanned` reads them.
 */
function saveBans(tx: Transaction, bans: StoredBan[], { lifted = false } = {}): void {
  const mark = randomId();
  tx.save(bansSlot(), { bans, mark });
  tx.save(banMarkSlot(), { mark });
  tx.add(rankingCue(lifted));
}

/**
 * Keeps a sender off the air, and withdraws what they have waiting or playing. From an anonymous
 * gift it holds only their anonymous ones: a name that vanished with it would give them away.
 */
export async function banSender(
  moderator: UserProfile,
  { senderId, name, anonymous }: { senderId: string; name: string; anonymous: boolean },
): Promise<StoredBan> {
  const ban = await atomically(async (tx) => {
    const bans = await readBans(tx);
    const known = bans.find((each) => each.senderId === senderId);
    if (known) return known;
    if (bans.length >= limits.bans)
      throw conflict(
        'too_many',
        `At most ${formatCount(limits.bans)} bans can stand. Lift some first.`,
      );

    const added: StoredBan = {
      id: randomId(),
      senderId,
      name: short(name),
      at: now(),
      by: short(moderator.username),
      holds: anonymous ? 'anonymous' : 'sender',
    };
    saveBans(tx, [added, ...bans]);
    tx.add(
      activity(moderator, 'show', `Banned ${added.name} from the air`, {
        about: [{ id: senderId, name: added.name }],
      }),
    );
    return added;
  });
  await withdrawBanned(moderator, ban);
  return ban;
}

/** A ban that was stored without its kind shows that only in its name. */
export function canWiden({ holds, name }: StoredBan): boolean {
  return holds ? holds === 'anonymous' : name === 'Anonymous';
}

/** Extends a ban that was made from an anonymous gift to the sender's named ones. */
export async function widenBan(admin: UserProfile, banId: string): Promise<StoredBan> {
  const ban = await atomically(async (tx) => {
    const bans = await readBans(tx);
    const before = bans.find(({ id }) => id === banId);
    if (!before) throw notFound('That ban');
    if (!canWiden(before)) return before;
    const widened: StoredBan = { ...before, holds: 'everything' };
    saveBans(
      tx,
      bans.map((each) => (each === before ? widened : each)),
    );
    tx.add(activity(admin, 'show', "Widened a ban to an anonymous sender's named gifts"));
    return widened;
  });
  await withdrawBanned(admin, ban);
  return ban;
}

export async function liftBan(staff: UserProfile, banId: string): Promise<void> {
  await atomically(async (tx) => {
    const bans = await readBans(tx);
    const ban = bans.find(({ id }) => id === banId);
    if (!ban) return;
    // Whoever lifts it could watch the name come back among the top supporters.
    if (ban.holds === 'everything' && !hasRole(staff.role, 'admin'))
      throw new Refusal(403, 'forbidden', 'Only an admin can lift this ban.');
    saveBans(
      tx,
      bans.filter((each) => each !== ban),
      { lifted: true },
    );
    tx.add(
      activity(staff, 'show', `Lifted the ban on ${ban.name}`, {
        about: [{ id: ban.senderId, name: ban.name }],
      }),
    );
  });
  await push({ type: 'monitor_updated', part: 'bans' });
}
