import { userRoutes } from '#shared/contracts/users';
import { enrol, isOwnerEmail } from '../../people/enrol';
import { toUser } from '../../people/users';
import { route } from '../../http/route';
import { walletSlot } from '../../store/entities/entries';
import { readAll } from '../../store/table';
import { userSlot } from '../../store/entities/users';

/** Clerk's tokens carry no name or email, and its API is rate-limited, so both are read this often. */
const REFRESH_MS = 10 * 60_000;

export const handler = route(userRoutes.getMe, async ({ caller: { clerkId } }) => {
  const [known, wallet] = await readAll([userSlot(clerkId), walletSlot(clerkId)]);
  if (!known) return { user: toUser(await enrol(clerkId), wallet.stars) };

  const mayBecomeOwner = !known.emailVerified && isOwnerEmail(known.primaryEmailAddress);
  const fresh = !mayBecomeOwner && Date.now() - Date.parse(known.refreshedAt) < REFRESH_MS;
  // While Clerk is down, what is stored will do.
  const profile = fresh || known.erasedAt ? known : await enrol(clerkId).catch(() => known);
  return { user: toUser(profile, wallet.stars) };
});
