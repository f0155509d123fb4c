import type { EventBridgeEvent } from 'aws-lambda';
import { deliverWebhooks } from '../webhooks/deliver';

/** The bus event is only a cue. What there is to send is read from the table. */
export function handler({ id }: EventBridgeEvent<'webhooks', object>): Promise<void> {
  return deliverWebhooks(id);
}
