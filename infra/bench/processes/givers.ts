import { randomUUID } from 'node:crypto';
import { Agent } from 'node:http';
import { giftTo } from '../audience';
import { send } from '../send';
import { answerWith } from './child';

export interface Rush {
  url: string;
  guestId: string;
  tokens: string[];
  gifts: number;
  atOnce: number;
}

const agent = new Agent({ keepAlive: true });

answerWith(async ({ url, guestId, tokens, gifts, atOnce }: Rush) => {
  let sent = 0;
  async function keepGiving(): Promise<void> {
    while (sent < gifts) {
      const number = sent++;
      const headers = {
        authorization: `Bearer ${tokens[number % tokens.length]}`,
        'content-type': 'application/json',
        'idempotency-key': randomUUID(),
      };
      const body = JSON.stringify(giftTo(guestId, number));
      const status = await send(url, { method: 'POST', headers, agent }, body);
      if (status !== 200) throw new Error(`A gift was answered with ${status}.`);
    }
  }
  await Promise.all(Array.from({ length: atOnce }, keepGiving));
  return sent;
});
