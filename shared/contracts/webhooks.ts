import * as z from 'zod';
import { limits } from '../limits';
import { webhookTypes } from '../webhook-types';
import { contract } from './contract';
import { flag, requiredLine } from './fields';
import { done, idParams } from './shapes';

const delivery = z.object({
  /** The `webhook-id`, which every try of one event shares. */
  id: z.string(),
  at: z.string(),
  type: z.string(),
  /** `skipped`: the receiver kept refusing this event's body, so the ones after it went ahead. */
  outcome: z.enum(['delivered', 'failed', 'skipped']),
  /** The receiver's status, or why there was none. */
  answer: z.string(),
  durationMs: z.int(),
});
export type Delivery = z.infer<typeof delivery>;

const webhook = z.object({
  id: z.string(),
  /** Without its query and a Discord address's token, which are secrets. */
  url: z.string(),
  format: z.enum(['standard', 'discord']),
  events: z.array(z.string()),
  enabled: z.boolean(),
  /** Why Ovation turned it off. Null while it is on, and if an admin did. */
  offReason: z.string().nullable(),
  /** Failed tries since the last success, and the earliest time of the next. */
  failures: z.int(),
  retryAt: z.string().nullable(),
  /** How many alerts of the feed it has yet to reach. */
  alertsBehind: z.int(),
});
export type Webhook = z.infer<typeof webhook>;

const events = z
  .array(z.enum(webhookTypes))
  .min(1, 'Choose at least one event.')
  .overwrite((chosen) => webhookTypes.filter((type) => chosen.includes(type)));

export const webhookRoutes = {
  listWebhooks: contract({
    method: 'GET',
    path: '/api/admin/webhooks',
    summary: 'The outgoing webhooks, and the latest deliveries of the one named by `log`',
    access: 'admin',
    needs: ['table:read'],
    query: z.object({ log: idParams.shape.id.optional() }),
    reply: z.object({ webhooks: z.array(webhook), deliveries: z.array(delivery) }),
  }),
  createWebhook: contract({
    method: 'POST',
    path: '/api/admin/webhooks',
    summary: 'Send events to an address from now on. No other call gives its signing secret',
    access: 'admin',
    needs: ['table:write'],
    idempotent: true,
    body: z.object({
      url: requiredLine('The address', limits.urlLength),
      /** All of them, if absent. */
      events: events.optional(),
    }),
    reply: z.object({ webhook, secret: z.string() }),
  }),
  updateWebhook: contract({
    method: 'PATCH',
    path: '/api/admin/webhooks/{id}',
    summary: "Change a webhook's events, or turn it off or on. It starts again at the present",
    access: 'admin',
    needs: ['table:write'],
    params: idParams,
    body: z.object({ events, enabled: flag('Enabled') }).partial(),
    reply: z.object({ webhook }),
  }),
  deleteWebhook: contract({
    method: 'DELETE',
    path: '/api/admin/webhooks/{id}',
    summary: 'Delete a webhook, with its secret',
    access: 'admin',
    needs: ['table:write'],
    params: idParams,
    reply: done,
  }),
  testWebhook: contract({
    method: 'POST',
    path: '/api/admin/webhooks/{id}/test',
    summary: 'Send `webhook.test` once. If it arrives, events that wait for a retry follow at once',
    access: 'admin',
    needs: ['table:write', 'bus'],
    params: idParams,
    reply: z.object({ delivery }),
  }),
};
