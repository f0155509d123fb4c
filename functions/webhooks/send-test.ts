import type { Alert } from '#shared/contracts/overlay';
import type { Delivery } from '#shared/contracts/webhooks';
import { limits } from '#shared/limits';
import { now, randomId } from '../base/ids';
import { Refusal } from '../base/refusal';
import { readVoice } from '../chat/voice';
import { wakeWebhooks } from '../services/bus';
import { counterFor, tryCount } from '../store/entities/counters';
import { endpointsSlot, progressSlot } from '../store/entities/webhooks';
import { read } from '../store/table';
import { atomically } from '../store/transaction';
import { isDiscord } from './address';
import { discordBody, giftLines } from './discord';
import { endpointIn } from './endpoints';
import { standardBody } from './next-parcel';
import { post, type Message } from './post';
import { saveProgress, toDelivery } from './progress';

/** It has a gift's fields, for tools such as Zapier that learn them from a sample. */
async function sampleFor(url: string): Promise<Message> {
  const type = 'webhook.test';
  const sample: Alert = {
    id: randomId(),
    seq: 0,
    kind: 'test',
    at: now(),
    guestId: null,
    guestName: 'Your guest',
    stars: 100,
    name: 'Test viewer',
    anonymous: false,
    message: 'This is a test. No stars were sent.',
  };
  const body = isDiscord(url)
    ? discordBody(giftLines([sample], await readVoice()))
    : standardBody(type, sample.at, sample);
  return { id: `msg_${sample.id}`, type, body };
}

/** One try, which counts toward no turning off. A success ends the endpoint's back-off. */
export async function sendTest(id: string): Promise<Delivery> {
  const endpoint = endpointIn(await read(endpointsSlot()), id);
  const { name, secondsLeft } = counterFor('webhook-tests', 60_000);
  if (!(await tryCount(name, limits.webhookTestsPerMinute))) {
    const sentence = `At most ${limits.webhookTestsPerMinute} tests can be sent in a minute.`;
    throw new Refusal(429, 'too_many', sentence, secondsLeft);
  }

  const message = await sampleFor(endpoint.url);
  const answer = await post(endpoint, message);
  const delivery = toDelivery(message, answer, answer.ok ? 'delivered' : 'failed');
  await atomically(async (tx) => {
    const progress = await tx.read(progressSlot(id));
    const recovered = answer.ok && { failures: 0, notBeforeMs: 0 };
    if (progress) saveProgress(tx, id, { ...progress, ...recovered }, delivery);
  });
  if (answer.ok) await wakeWebhooks();
  return delivery;
}
