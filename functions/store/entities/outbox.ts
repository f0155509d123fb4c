import * as z from 'zod';
import { showEvent, type ShowEventInput } from '#shared/contracts/webhook-events';
import { now, randomId, timedId } from '../../base/ids';
import { entity, fields } from '../entity';
import { expiresIn, padded, partition } from '../keys';
import { list } from '../query';
import { record, type Slot } from '../slot';
import { insert, type Write } from '../transaction';
import { FEED_DAYS } from './feed';

/** The stream's filter passes sort keys with this prefix, so that an event leaves at once. */
export const EVENT_PREFIX = 'EVENT#';

const schema = fields({ id: z.string(), at: z.string(), type: z.string(), data: z.unknown() });
export type StoredEvent = z.infer<typeof schema>;

export const storedEvents = entity('event', schema);

/** An event waits here until it has been copied to the queue of each webhook that wants it. */
export const outboxSlot = (id: string): Slot<StoredEvent | undefined> =>
  record(storedEvents, partition('OUTBOX'), EVENT_PREFIX + id, () => expiresIn(FEED_DAYS));

/** Keeps the order of events that one transaction emits within a millisecond. */
let emitted = 0;

/**
 * Tells webhooks of an event, if and only if the transaction that this write joins commits. It is
 * one write, and takes no read and no `bus`. Fields that the event does not name are left out.
 */
export function emit(event: ShowEventInput): Write {
  const at = now();
  const id = timedId(at, padded(emitted++) + randomId());
  return insert(outboxSlot(id), { id, at, ...showEvent.parse(event) });
}

/** Oldest first. */
export function listOutbox(most: number): Promise<StoredEvent[]> {
  return list(storedEvents, partition('OUTBOX'), {}, most);
}
