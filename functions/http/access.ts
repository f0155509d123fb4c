import type { Access } from '#shared/contracts/contract';
import { hasRole, type Role } from '#shared/roles';
import { knownUser } from '../people/enrol';
import { verifySession } from '../services/clerk';
import { guestSlot, type GuestProfile } from '../store/entities/guests';
import { keysSlot } from '../store/entities/settings';
import { read } from '../store/table';
import type { UserProfile } from '../store/entities/users';
import { isSecret, sha256 } from '../base/ids';
import { Refusal } from '../base/refusal';
import type { HttpEvent } from './request';

/**
 * Who passed the check. Any signed-in user is a viewer, so that check reads nothing, and a gift
 * can fetch its sender together with all else that it needs.
 */
export type Caller<A extends Access> = A extends 'viewer'
  ? { clerkId: string }
  : A extends Role
    ? UserProfile
    : A extends 'guest-key'
      ? GuestProfile
      : undefined;

export type Guard = (event: HttpEvent) => Promise<object | undefined>;

function badKey(what: string): Refusal {
  return new Refusal(401, 'bad_key', `This ${what} is not valid. It may have been replaced.`);
}

async function signedIn(event: HttpEvent): Promise<{ clerkId: string }> {
  const token = /^bearer\s+(\S+)$/i.exec(event.headers.authorization?.trim() ?? '')?.[1];
  if (!token) throw new Refusal(401, 'signed_out', 'Please sign in.');
  return { clerkId: await verifySession(token) };
}

function staff(role: Role): Guard {
  return async (event) => {
    const user = await knownUser((await signedIn(event)).clerkId);
    if (hasRole(user.role, role)) return user;
    throw new Refusal(403, 'forbidden', `You need the ${role} role to do this.`);
  };
}

function keyOf(event: HttpEvent): string | undefined {
  return event.queryStringParameters?.key?.trim();
}

export async function checkKey(
  kind: 'overlay' | 'control' | 'tips',
  key: string | undefined,
): Promise<undefined> {
  if (!key || !isSecret(key, (await read(keysSlot()))[kind])) throw badKey(`${kind} key`);
}

/** A guest's key is their id, a dot, and a secret. Only its hash is stored. */
async function guestByKey(event: HttpEvent): Promise<GuestProfile> {
  const [key = '', guestId] = /^(\w{1,40})\.[\w-]+$/.exec(keyOf(event) ?? '') ?? [];
  const guest = guestId ? await read(guestSlot(guestId)) : undefined;
  if (!guest || !isSecret(sha256(key), guest.linkHash)) throw badKey('link');
  return guest;
}

export const guards: Record<Access, Guard> = {
  public: async () => undefined,
  // Checking a signature takes Stripe's SDK, which only that route should carry.
  stripe: () => Promise.reject(new Error('A Stripe route must bring its own guard.')),
  'overlay-key': (event) => checkKey('overlay', keyOf(event)),
  'control-key': (event) => checkKey('control', keyOf(event)),
  'tips-key': (event) => checkKey('tips', keyOf(event)),
  'guest-key': guestByKey,
  'overlay-key-or-viewer': (event) =>
    keyOf(event) ? checkKey('overlay', keyOf(event)) : signedIn(event),
  viewer: signedIn,
  moderator: staff('moderator'),
  finance: staff('finance'),
  admin: staff('admin'),
  owner: staff('owner'),
};
