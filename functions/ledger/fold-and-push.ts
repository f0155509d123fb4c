import type { SocketEvent } from '#shared/contracts/events';
import { alertEvents } from '../air/alert-events';
import { pushTotals } from '../air/push-totals';
import { readStandards } from '../air/standards';
import { logFailure } from '../runtime/log';
import { announce } from '../services/bus';
import { connectionsOf, sendTo } from '../services/sockets';
import type { Connection } from '../store/connections';
import { walletOwner } from '../store/entries';
import type { Key } from '../store/slot';
import { fold, type Folded } from './fold';

function tellStaff(audience: Connection[], done: Folded[]): Promise<void> {
  const events: SocketEvent[] = [];
  if (done.some(({ held }) => held > 0)) events.push({ type: 'monitor_updated', part: 'pending' });
  if (done.some(({ alerts }) => alerts.some(({ message }) => message))) {
    events.push({ type: 'monitor_updated', part: 'messages' });
  }
  return sendTo(
    audience.filter(({ room }) => room === 'staff'),
    ...events,
  );
}

function pushFailed(error: unknown): never[] {
  logFailure('A fold was not pushed', error);
  return [];
}

/** Folds, and tells overlays and staff. A push that fails is not repeated: clients read the feed. */
export async function foldAndPush(keys: Key[]): Promise<void> {
  const standards = readStandards();
  const listening = connectionsOf('overlay', 'staff').catch(pushFailed);
  const done: Folded[] = [];
  // Pushes keep their order, but the next transaction does not wait for them.
  let pushing: Promise<unknown> = Promise.resolve();
  try {
    for await (const folded of fold(keys, standards)) {
      done.push(folded);
      pushing = pushing
        .then(async () => sendTo(await listening, ...alertEvents('alerts', folded.alerts)))
        .catch(pushFailed);
    }
  } finally {
    await Promise.all([listening, pushing]);
  }
  if (done.length === 0) return;

  const entries = done.flatMap((folded) => folded.entries);
  const guestIds = new Set(
    entries.flatMap(({ earning, clearing }) => (earning ?? clearing)?.guestId ?? []),
  );
  const clerkIds = [...new Set(entries.flatMap(({ account }) => walletOwner(account) ?? []))];
  await Promise.all([
    pushTotals(await listening, [...guestIds], await standards),
    tellStaff(await listening, done),
    clerkIds.length > 0 && announce({ topic: 'balances', clerkIds }),
  ]).catch(pushFailed);
}
