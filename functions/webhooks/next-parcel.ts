import { alert, type Alert } from '#shared/contracts/overlay';
import { showEvent } from '#shared/contracts/webhook-events';
import { readAirRules } from '../air/air-rules';
import { idFrom } from '../base/ids';
import { readVoice } from '../chat/voice';
import { alertsAfter } from '../store/entities/feed';
import { foldHeadSlot } from '../store/entities/fold-head';
import type { StoredEvent } from '../store/entities/outbox';
import { firstQueued, type Endpoint, type Progress } from '../store/entities/webhooks';
import { read } from '../store/table';
import { isDiscord } from './address';
import { discordBody, eventLine, giftLines } from './discord';
import { wants } from './endpoints';
import type { Message } from './post';

/** Discord takes about 30 messages a minute in a channel, so gifts that wait share one. */
const GIFTS_PER_DISCORD_MESSAGE = 20;

/** The next step of an endpoint. One with no message only passes over what it is not to get. */
export interface Parcel {
  message?: Message;
  /** Where the cursor stands, and which event leaves the queue, once this is done with. */
  cursor: number;
  queuedId?: string;
}

export function standardBody(type: string, timestamp: string, data: unknown): string {
  return JSON.stringify({ type, timestamp, data });
}

const messageId = ({ id }: Endpoint, eventId: string): string => `msg_${idFrom(id, eventId)}`;

async function eventMessage(endpoint: Endpoint, event: StoredEvent): Promise<Message | undefined> {
  const { id, type, at, data } = event;
  if (!wants(endpoint, type) || at < (endpoint.onSince ?? '')) return undefined;
  const body = isDiscord(endpoint.url)
    ? discordBody([eventLine(showEvent.parse(event), await readVoice())])
    : standardBody(type, at, data);
  return { id: messageId(endpoint, id), type, body };
}

/** The next real gifts, as they may go on air now: the filter and the bans may have grown. */
async function giftsAfter(cursor: number, most: number): Promise<Alert[]> {
  const { onAir } = await readAirRules();
  const gifts: Alert[] = [];
  for await (const each of alertsAfter(cursor, most)) {
    const allowed = each.kind === 'gift' && onAir(each);
    if (allowed && gifts.push(alert.parse(allowed)) === most) break;
  }
  return gifts;
}

async function giftParcel(endpoint: Endpoint, cursor: number): Promise<Parcel | undefined> {
  // Read first, so that no alert up to it can be missing from what follows.
  const { lastSeq } = await read(foldHeadSlot());
  if (lastSeq <= cursor) return undefined;
  const toDiscord = isDiscord(endpoint.url);
  const gifts = await giftsAfter(cursor, toDiscord ? GIFTS_PER_DISCORD_MESSAGE : 1);
  const [first] = gifts;
  if (!first) return { cursor: lastSeq };

  const about = { id: messageId(endpoint, first.id), type: 'gift.aired' };
  if (!toDiscord) {
    const body = standardBody(about.type, first.at, first);
    return { cursor: first.seq, message: { ...about, body } };
  }
  const lines = giftLines(gifts, await readVoice());
  const last = gifts[lines.length - 1] ?? first;
  return { cursor: last.seq, message: { ...about, body: discordBody(lines) } };
}

/** Other events go before gifts, so that a round's result does not wait behind its rush. */
export async function nextParcel(
  endpoint: Endpoint,
  { cursor }: Progress,
): Promise<Parcel | undefined> {
  const event = await firstQueued(endpoint.id);
  if (event) return { cursor, queuedId: event.id, message: await eventMessage(endpoint, event) };
  return wants(endpoint, 'gift.aired') ? giftParcel(endpoint, cursor) : undefined;
}
