import { wakeWebhooks } from '../services/bus';
import { listOutbox } from '../store/entities/outbox';
import { endpointsSlot } from '../store/entities/webhooks';
import { readAll } from '../store/table';
import { isDue } from './progress';

/** Starts the retries whose time has come, and what a crash or a lost bus event left unsent. */
export async function sweepWebhooks(): Promise<void> {
  const [{ endpoints }] = await readAll([endpointsSlot()], { stale: true });
  const enabled = endpoints.filter(({ onSince }) => onSince);
  if (enabled.length === 0) return;
  const due = await Promise.all(enabled.map((endpoint) => isDue(endpoint)));
  if (due.includes(true) || (await listOutbox(1)).length > 0) await wakeWebhooks();
}
