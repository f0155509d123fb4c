import type { SocketEvent } from '#shared/contracts/events';
import { alertEvents } from '../air/alert-events';
import { pushTotals } from '../air/push-totals';
import { readStandards, type Standards } from '../air/standards';
import { logFailure } from '../base/log';
import { announce } from '../services/bus';
import { connectionsOf, sendTo } from '../services/sockets';
import type { Connection } from '../store/entities/connections';
import { walletOwner } from '../store/entities/entries';
import { fold, type Folded } from './fold';
import type { Unfolded } from './plan';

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

async function pushOutcome(
  audience: Connection[],
  done: Folded[],
  standards: Standards,
): Promise<void> {
  const entries = done.flatMap((folded) => folded.entries);
  const guestIds = new Set(
    entries.flatMap(({ earning, clearing }) => (earning ?? clearing)?.guestId ?? []),
  );
  const clerkIds = [...new Set(entries.flatMap(({ account }) => walletOwner(account) ?? []))];
  await Promise.all([
    pushTotals(audience, [...guestIds], standards),
    tellStaff(audience, done),
    clerkIds.length > 0 && announce({ topic: 'balances', clerkIds }),
  ]);
}

/**
 * Folds, and tells overlays and staff of all that was folded, even if the rest then fails.
 * A push that fails is not repeated: clients read the feed.
 */
export async function foldAndPush(waiting: Unfolded[]): Promise<void> {
  const standards = readStandards();
  const listening = connectionsOf('overlay', 'staff').catch(pushFailed);
  const done: Folded[] = [];
  // Pushes keep their order, but the next transaction does not wait for them.
  let pushing: Promise<unknown> = Promise.resolve();
  try {
    for await (const folded of fold(waiting, standards)) {
      done.push(folded);
      pushing = pushing
        .then(async () => sendTo(await listening, ...alertEvents('alerts', folded.alerts)))
        .catch(pushFailed);
    }
  } finally {
    const [audience] = await Promise.all([listening, pushing]);
    if (done.length > 0) await pushOutcome(audience, done, await standards).catch(pushFailed);
  }
}
