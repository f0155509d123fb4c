import { EventBridgeClient, PutEventsCommand } from '@aws-sdk/client-eventbridge';
import { busSources } from '#shared/contracts/triggers';
import { config } from '../base/config';
import { lazy } from '../base/lazy';
import { givingUpAfter } from '../base/request-timeout';
import { logFailure } from '../base/log';
import { unavailable } from '../base/refusal';

const bus = lazy(
  () =>
    new EventBridgeClient({
      requestHandler: givingUpAfter(3_000),
    }),
);

export async function publish(
  source: keyof typeof busSources,
  type: string,
  detail: object,
): Promise<void> {
  const entry = {
    EventBusName: config.busName(),
    Source: busSources[source],
    DetailType: type,
    Detail: JSON.stringify(detail),
  };
  const { FailedEntryCount } = await bus().send(new PutEventsCommand({ Entries: [entry] }));
  if (FailedEntryCount)
    throw unavailable('busy', 'The request could not be queued. Please try again.');
}

/** Names what changed. The broadcast reads its present state, so these may arrive in any order. */
export type Change =
  | { topic: 'settings' | 'theme' | 'organization' | 'content' | 'lineup' | 'overlay' | 'packages' }
  /** `crewOnly` spares viewers' sockets the steps of a rehearsal. */
  | { topic: 'contests'; crewOnly?: true }
  | { topic: 'balances'; clerkIds: string[] };

/** Tells open pages, without making the caller wait for each. They also poll, so it never fails. */
export async function announce(change: Change): Promise<void> {
  await publish('app', 'changed', change).catch((error: unknown) =>
    logFailure('A change was not announced', error, { topic: change.topic }),
  );
}

/** Has what waits for the outgoing webhooks sent. It never fails: the sweep repeats a lost cue. */
export async function wakeWebhooks(): Promise<void> {
  await publish('app', 'webhooks', {}).catch((error: unknown) =>
    logFailure('Webhooks were not woken', error),
  );
}
