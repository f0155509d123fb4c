import { listOutbox, outboxSlot } from '../store/entities/outbox';
import { endpointsSlot, queuedSlot } from '../store/entities/webhooks';
import { atomically } from '../store/transaction';
import { wants } from './endpoints';

const EVENTS_PER_READ = 25;

/**
 * Moves each event from the outbox to the queue of every endpoint that wants it, in one
 * transaction, so that two calls at once queue it once.
 */
export async function distributeOutbox(): Promise<void> {
  for (let more = true; more;) {
    const listed = await listOutbox(EVENTS_PER_READ);
    for (const { id } of listed) {
      await atomically(async (tx) => {
        const [event, { endpoints }] = await tx.readAll([outboxSlot(id), endpointsSlot()]);
        if (!event) return;
        tx.remove(outboxSlot(id));
        for (const endpoint of endpoints.filter((each) => wants(each, event.type)))
          tx.save(queuedSlot(endpoint.id, id), event);
      });
    }
    more = listed.length === EVENTS_PER_READ;
  }
}
