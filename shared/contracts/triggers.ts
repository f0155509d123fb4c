import type { Need } from './contract';

/** The bus's `source` for verified Stripe events, and for the app's own. */
export const busSources = { stripe: 'ovation.stripe', app: 'ovation.app' } as const;

/** The events that the Stripe webhook subscribes to. Each is only a cue to settle an order or a transfer. */
export const stripeEventTypes = [
  'checkout.session.completed',
  'checkout.session.async_payment_succeeded',
  'checkout.session.async_payment_failed',
  'checkout.session.expired',
  'charge.updated',
  'charge.refunded',
  'refund.created',
  'refund.updated',
  'refund.failed',
  'charge.dispute.created',
  'charge.dispute.updated',
  'charge.dispute.closed',
  'charge.dispute.funds_withdrawn',
  'charge.dispute.funds_reinstated',
  'transfer.created',
  'transfer.reversed',
] as const;

/** The detail of a `contest-alarm` event. `version` is that of the contests when it was set. */
export interface ContestAlarm {
  wakeAt: string;
  version: number;
}

type TriggerSource =
  | { kind: 'stream'; filter: object; batchSize: number }
  | { kind: 'bus'; pattern: { source: string[]; 'detail-type': string[] } }
  | { kind: 'schedule'; everyMinutes: number }
  | { kind: 'socket'; routeKey: '$connect' | '$disconnect' | '$default' };

/** A function that no HTTP route calls. Its handler is `functions/triggers/<name>.ts`. */
export interface Trigger {
  name: string;
  source: TriggerSource;
  needs: readonly Need[];
  /** Verifies Clerk tokens, and so needs what a signed-in route needs. */
  signsIn?: true;
  timeoutSeconds: number;
}

export const triggers: Trigger[] = [
  {
    name: 'fold',
    source: {
      kind: 'stream',
      filter: {
        eventName: ['INSERT'],
        dynamodb: { Keys: { sk: { S: [{ prefix: 'ENTRY#' }, { prefix: 'EVENT#' }] } } },
      },
      batchSize: 500,
    },
    needs: ['table:write', 'sockets', 'bus'],
    timeoutSeconds: 60,
  },
  {
    name: 'settle',
    source: {
      kind: 'bus',
      pattern: { source: [busSources.stripe], 'detail-type': [...stripeEventTypes] },
    },
    needs: ['table:write', 'stripe'],
    timeoutSeconds: 60,
  },
  {
    name: 'broadcast',
    source: { kind: 'bus', pattern: { source: [busSources.app], 'detail-type': ['changed'] } },
    needs: ['table:write', 'sockets'],
    timeoutSeconds: 120,
  },
  {
    name: 'run-job',
    source: { kind: 'bus', pattern: { source: [busSources.app], 'detail-type': ['job'] } },
    needs: ['table:write', 'table:scan', 'media:write', 'media:erase', 'stripe', 'sockets', 'bus'],
    timeoutSeconds: 900,
  },
  {
    name: 'contest-clock',
    source: {
      kind: 'bus',
      pattern: { source: [busSources.app], 'detail-type': ['contest-alarm'] },
    },
    needs: ['table:write', 'sockets', 'bus'],
    timeoutSeconds: 240,
  },
  {
    name: 'send-webhooks',
    source: { kind: 'bus', pattern: { source: [busSources.app], 'detail-type': ['webhooks'] } },
    needs: ['table:write', 'bus'],
    timeoutSeconds: 60,
  },
  {
    name: 'sweep',
    source: { kind: 'schedule', everyMinutes: 2 },
    needs: ['table:write', 'stripe', 'sockets', 'bus'],
    timeoutSeconds: 110,
  },
  {
    name: 'socket-connect',
    source: { kind: 'socket', routeKey: '$connect' },
    needs: ['table:write'],
    signsIn: true,
    timeoutSeconds: 10,
  },
  {
    name: 'socket-disconnect',
    source: { kind: 'socket', routeKey: '$disconnect' },
    needs: ['table:write'],
    timeoutSeconds: 10,
  },
  {
    name: 'socket-ping',
    source: { kind: 'socket', routeKey: '$default' },
    needs: [],
    timeoutSeconds: 5,
  },
];
