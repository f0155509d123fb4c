import type { SocketEvent } from '#shared/contracts/events';
import { alertEvents } from '../air/alert-events';
import { pushTotals } from '../air/push-totals';
import { readAirRules, type AirRules } from '../air/air-rules';
import { logFailure } from '../base/log';
import { readContests } from '../contests/read-contests';
import { announce, wakeWebhooks } from '../services/bus';
import { connectionsOf, sendTo } from '../services/sockets';
import type { Connection } from '../store/entities/connections';
import { contestIdsOf } from '../store/entities/contest-tallies';
import { partsOf, walletOwner } from '../store/entities/entries';
import type { Unfolded } from '../store/entities/unfolded';
import type { Batch } from './projection';
import { foldBatches } from './run';

function tellStaff(audience: Connection[], done: Batch[]): Promise<void> {
  const events: SocketEvent[] = [];
  if (done.some(({ items }) => items.some(({ pending }) => pending.length > 0)))
    events.push({ type: 'monitor_updated', part: 'pending' });
  if (done.some(({ alerts }) => alerts.some(({ message }) => message))) {
    events.push({ type: 'monitor_updated', part: 'messages' });
  }
  return sendTo(
    audience.filter(({ room }) => room === 'staff'),
    ...events,
  );
}

/** Viewers poll for running scores, so only a milestone goes to their sockets too. */
async function pushContests(audience: Connection[], done: Batch[]): Promise<void> {
  if (done.some(({ reachedMilestone }) => reachedMilestone)) return announce({ topic: 'contests' });
  const scored = done.some(({ entries }) => entries.flatMap(contestIdsOf).length > 0);
  if (scored && audience.length > 0)
    await sendTo(audience, { type: 'contests_updated', contests: await readContests() });
}

function pushFailed(error: unknown): never[] {
  logFailure('A fold was not pushed', error);
  return [];
}

async function pushOutcome(
  audience: Connection[],
  done: Batch[],
  airRules: AirRules,
): Promise<void> {
  const entries = done.flatMap((batch) => batch.entries);
  const guestIds = new Set(
    entries.flatMap(({ earning, clearing }) =>
      earning ? partsOf(earning).map(({ guestId }) => guestId) : (clearing?.guestId ?? []),
    ),
  );
  const clerkIds = [...new Set(entries.flatMap(({ account }) => walletOwner(account) ?? []))];
  await Promise.all([
    pushTotals(audience, [...guestIds], airRules),
    tellStaff(audience, done),
    pushContests(audience, done),
    done.some(({ head, alerts }) => head.feedFollowed && alerts.length > 0) && wakeWebhooks(),
    clerkIds.length > 0 && announce({ topic: 'balances', clerkIds }),
  ]);
}

/**
 * Folds, and tells overlays and staff of all that was folded, even if the rest then fails.
 * A push that fails is not repeated: clients read the feed.
 */
export async function foldAndPush(waiting: Unfolded[]): Promise<void> {
  const airRules = readAirRules();
  const listening = connectionsOf('overlay', 'staff').catch(pushFailed);
  const done: Batch[] = [];
  // Pushes keep their order, but the next transaction does not wait for them.
  let pushing: Promise<unknown> = Promise.resolve();
  let following: Promise<unknown> = Promise.resolve();
  try {
    for await (const batch of foldBatches(waiting, airRules)) {
      done.push(batch);
      following = following.then(batch.afterwards);
      // One failure ends the chain, since the rest must keep their order. It is logged below.
      following.catch(() => {});
      pushing = pushing
        .then(async () => sendTo(await listening, ...alertEvents('alerts', batch.alerts)))
        .catch(pushFailed);
    }
  } finally {
    const [audience] = await Promise.all([listening, pushing]);
    if (done.length > 0) await pushOutcome(audience, done, await airRules).catch(pushFailed);
    await following.catch((error: unknown) =>
      logFailure('A backlog is left to the next fold', error),
    );
  }
}
