import type { Reply } from '#shared/contracts/index';
import { limits } from '#shared/limits';
import { now } from '../base/ids';
import { conflict } from '../base/refusal';
import { knownUser } from '../people/enrol';
import { existingUser, toUser } from '../people/users';
import { activity } from '../store/entities/activity';
import { walletOwner, walletSlot } from '../store/entities/entries';
import { erasureSlot, listErasures } from '../store/entities/erasures';
import { userSlot, type UserProfile } from '../store/entities/users';
import { readAll } from '../store/table';
import { atomically } from '../store/transaction';
import { kindOf } from './person';

/** A viewer asks to be erased, or withdraws that. Asking again keeps the first date. */
export async function setErasureRequest(
  clerkId: string,
  requested: boolean,
): Promise<Reply<'PUT /api/users/me/erasure'>> {
  await knownUser(clerkId);
  const subject = `user:${clerkId}` as const;
  return atomically(async (tx) => {
    const [profile, erasure, { stars }] = await tx.readAll([
      userSlot(clerkId),
      erasureSlot(subject),
      walletSlot(clerkId),
    ]);
    const user = existingUser(profile);
    if (erasure?.run) throw conflict('being_erased', 'Your data is being erased right now.');
    if (requested === Boolean(erasure)) return { user: toUser(user, stars) };

    const at = now();
    if (requested) tx.save(erasureSlot(subject), { subject, at });
    else tx.remove(erasureSlot(subject));
    const after = { ...user, erasureRequestedAt: requested ? at : undefined };
    return { user: toUser(tx.save(userSlot(clerkId), after), stars) };
  });
}

/** Does nothing if the request was withdrawn or dismissed before. */
export function dismissErasureRequest(admin: UserProfile, clerkId: string): Promise<void> {
  const slot = erasureSlot(`user:${clerkId}`);
  return atomically(async (tx) => {
    const [profile, erasure] = await tx.readAll([userSlot(clerkId), slot]);
    const user = existingUser(profile);
    if (erasure?.run) throw conflict('being_erased', 'Their erasure has already begun.');
    if (!erasure) return;
    tx.remove(slot);
    tx.save(userSlot(clerkId), { ...user, erasureRequestedAt: undefined });
    tx.add(activity(admin, 'roles', `Dismissed the request to erase the viewer ${clerkId}`));
  });
}

/** Oldest first. */
export async function openErasures(): Promise<Reply<'GET /api/admin/erasures'>> {
  const all = (await listErasures()).sort((a, b) => a.at.localeCompare(b.at));
  const asking = all.flatMap(({ subject, run }) => (run ? [] : (walletOwner(subject) ?? [])));
  const shown = asking.slice(0, limits.pageSize);
  const [profiles, wallets] = await Promise.all([
    readAll(shown.map(userSlot)),
    readAll(shown.map(walletSlot)),
  ]);
  return {
    requests: profiles.flatMap((user, at) => (user ? toUser(user, wallets[at]?.stars ?? 0) : [])),
    requestCount: asking.length,
    running: all.flatMap(({ subject, run }) => (run ? { ...run, kind: kindOf(subject) } : [])),
  };
}
