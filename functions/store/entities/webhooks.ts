import * as z from 'zod';
import { limits } from '#shared/limits';
import { entity, fields } from '../entity';
import { expiresIn, padded, partition } from '../keys';
import { list } from '../query';
import { record, setting, type Slot } from '../slot';
import { FEED_DAYS } from './feed';
import { storedEvents, type StoredEvent } from './outbox';

const endpoint = fields({
  id: z.string(),
  /** It may hold a token. Neither it nor the secret may reach a log. */
  url: z.string(),
  secret: z.string(),
  events: z.array(z.string()),
  /** When it was last turned on, or null while it is off. It gets no earlier event. */
  onSince: z.string().nullable(),
  offReason: z.string().nullable(),
});
export type Endpoint = z.infer<typeof endpoint>;

export const endpointsSlot = setting('webhooks', fields({ endpoints: z.array(endpoint) }), {
  endpoints: [],
});

const progress = fields({
  /** Every alert of the feed up to this number has been sent or passed over. */
  cursor: z.int(),
  /** Since the last success. */
  failures: z.int(),
  notBeforeMs: z.number(),
  /** The call that is sending to it. No other does until this lapses. */
  lease: fields({ holder: z.string(), untilMs: z.number() }).nullable(),
  /** How many tries were ever logged. */
  logged: z.int(),
});
export type Progress = z.infer<typeof progress>;

const progresses = entity('webhook progress', progress);

export const progressSlot = (endpointId: string): Slot<Progress | undefined> =>
  record(progresses, partition('WEBHOOK', endpointId), 'PROGRESS');

/** An event other than a gift, until this endpoint has taken it. */
export const queuedSlot = (endpointId: string, eventId: string): Slot<StoredEvent | undefined> =>
  record(storedEvents, partition('WEBHOOK', endpointId), `QUEUED#${eventId}`, () =>
    expiresIn(FEED_DAYS),
  );

export async function firstQueued(endpointId: string): Promise<StoredEvent | undefined> {
  return (await list(storedEvents, partition('WEBHOOK', endpointId), { prefix: 'QUEUED#' }, 1))[0];
}

/** One try. It holds nothing of what was sent, nor of the reply's body. */
const loggedTry = fields({
  number: z.int(),
  id: z.string(),
  at: z.string(),
  type: z.string(),
  outcome: z.enum(['delivered', 'failed', 'skipped']),
  answer: z.string(),
  durationMs: z.int(),
});
export type LoggedTry = z.infer<typeof loggedTry>;

const loggedTries = entity('webhook try', loggedTry);

/** The log is a ring: each try takes the place of the oldest. */
export const logSlot = (endpointId: string, number: number): Slot<LoggedTry | undefined> =>
  record(
    loggedTries,
    partition('WEBHOOK', endpointId),
    `LOG#${padded(number % limits.webhookLogLines)}`,
    () => expiresIn(limits.webhookLogDays),
  );

/** Newest first. */
export async function listLog(endpointId: string): Promise<LoggedTry[]> {
  const tries = await list(loggedTries, partition('WEBHOOK', endpointId), { prefix: 'LOG#' });
  return tries.sort((a, b) => b.number - a.number);
}
