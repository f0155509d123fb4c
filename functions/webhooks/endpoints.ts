import { randomBytes } from 'node:crypto';
import { limits } from '#shared/limits';
import { webhookTypes } from '#shared/webhook-types';
import type { Attempt } from '../base/attempt';
import { now, randomId } from '../base/ids';
import { badInput, conflict, notFound } from '../base/refusal';
import { setFeedFollowed } from '../fold/follow-feed';
import { activity } from '../store/entities/activity';
import { foldHeadSlot } from '../store/entities/fold-head';
import { once } from '../store/entities/receipts';
import type { UserProfile } from '../store/entities/users';
import { endpointsSlot, progressSlot, type Endpoint } from '../store/entities/webhooks';
import { atomically, type Transaction } from '../store/transaction';
import { addressProblem } from './address';

/** How the staff log names it. The rest of an address may be a secret. */
const nameOf = ({ url }: Endpoint): string => `the webhook to ${new URL(url).host}`;

export function wants({ onSince, events }: Endpoint, type: string): boolean {
  return onSince !== null && events.includes(type);
}

export function endpointIn({ endpoints }: { endpoints: Endpoint[] }, id: string): Endpoint {
  const found = endpoints.find((endpoint) => endpoint.id === id);
  if (!found) throw notFound('That webhook');
  return found;
}

/** Saves, adds or, given nothing, removes the endpoint of this id. */
async function put(tx: Transaction, id: string, endpoint?: Endpoint): Promise<void> {
  const byId = new Map((await tx.read(endpointsSlot())).endpoints.map((each) => [each.id, each]));
  if (endpoint) byId.set(id, endpoint);
  else byId.delete(id);
  const { endpoints } = tx.save(endpointsSlot(), { endpoints: [...byId.values()] });
  const isFollowed = endpoints.some((each) => wants(each, 'gift.aired'));
  await setFeedFollowed(tx, isFollowed);
}

/** Passes over every alert so far. A call that is sending to it loses its lease. */
async function startAtPresent(tx: Transaction, id: string): Promise<void> {
  const [{ lastSeq }, before] = await tx.readAll([foldHeadSlot(), progressSlot(id)]);
  const fresh = { cursor: lastSeq, failures: 0, notBeforeMs: 0, lease: null };
  tx.save(progressSlot(id), { ...fresh, logged: before?.logged ?? 0 });
}

/** Gives the new endpoint's id. Its receipt is kept for good, and so holds no more than that. */
export function addEndpoint(
  admin: UserProfile,
  attempt: Attempt,
  { url, events = webhookTypes }: { url: string; events?: string[] },
): Promise<string> {
  const problem = addressProblem(url);
  if (problem) throw badInput(problem);
  return once(attempt, async (tx) => {
    if ((await tx.read(endpointsSlot())).endpoints.length >= limits.webhooks)
      throw conflict(
        'too_many',
        `At most ${limits.webhooks} webhooks can exist. Delete one first.`,
      );
    const secret = `whsec_${randomBytes(32).toString('base64')}`;
    const endpoint = { id: randomId(), url, secret, events, onSince: now(), offReason: null };
    await put(tx, endpoint.id, endpoint);
    await startAtPresent(tx, endpoint.id);
    tx.add(activity(admin, 'settings', `Added ${nameOf(endpoint)}`));
    return endpoint.id;
  });
}

export function changeEndpoint(
  admin: UserProfile,
  id: string,
  changes: { events?: string[]; enabled?: boolean },
): Promise<void> {
  return atomically(async (tx) => {
    const before = endpointIn(await tx.read(endpointsSlot()), id);
    const wasEnabled = before.onSince !== null;
    const { events = before.events, enabled = wasEnabled } = changes;
    const switched = enabled !== wasEnabled && { onSince: enabled ? now() : null, offReason: null };
    if (!switched && events.join() === before.events.join()) return;

    const after = { ...before, events, ...switched };
    await put(tx, id, after);
    const gainsGifts = wants(after, 'gift.aired') && !wants(before, 'gift.aired');
    if (gainsGifts || (switched && enabled)) await startAtPresent(tx, id);
    const verb = switched ? `Turned ${enabled ? 'on' : 'off'}` : 'Changed the events of';
    tx.add(activity(admin, 'settings', `${verb} ${nameOf(before)}`));
  });
}

/** Its queue and its log expire by themselves. */
export function removeEndpoint(admin: UserProfile, id: string): Promise<void> {
  return atomically(async (tx) => {
    const [{ endpoints }] = await tx.readAll([endpointsSlot(), progressSlot(id)]);
    const endpoint = endpoints.find((each) => each.id === id);
    if (!endpoint) return;
    await put(tx, id);
    tx.remove(progressSlot(id));
    tx.add(activity(admin, 'settings', `Deleted ${nameOf(endpoint)}`));
  });
}

export async function turnOff(tx: Transaction, id: string, offReason: string): Promise<void> {
  const endpoint = endpointIn(await tx.read(endpointsSlot()), id);
  await put(tx, id, { ...endpoint, onSince: null, offReason });
  const ovation = { username: 'Ovation', clerkId: '', primaryEmailAddress: null };
  tx.add(activity(ovation, 'settings', `Turned off ${nameOf(endpoint)}. ${offReason}`));
}
