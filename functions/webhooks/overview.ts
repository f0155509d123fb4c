import type { Webhook } from '#shared/contracts/webhooks';
import { foldHeadSlot } from '../store/entities/fold-head';
import { progressSlot, type Endpoint } from '../store/entities/webhooks';
import { readAll } from '../store/table';
import { isDiscord, shownAddress } from './address';
import { wants } from './endpoints';

/** An endpoint as admins see it, without its secrets. */
export async function toWebhook(endpoint: Endpoint): Promise<Webhook> {
  const { id, url, events, onSince, offReason } = endpoint;
  const [{ lastSeq }, progress] = await readAll([foldHeadSlot(), progressSlot(id)]);
  const { cursor = lastSeq, failures = 0, notBeforeMs = 0 } = progress ?? {};
  return {
    id,
    url: shownAddress(url),
    format: isDiscord(url) ? 'discord' : 'standard',
    events,
    enabled: onSince !== null,
    offReason,
    failures,
    retryAt: onSince && failures > 0 ? new Date(notBeforeMs).toISOString() : null,
    alertsBehind: wants(endpoint, 'gift.aired') ? Math.max(0, lastSeq - cursor) : 0,
  };
}
