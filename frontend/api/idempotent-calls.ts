import type { Api } from '#shared/contracts/index';

type IdempotentCall = keyof {
  [Call in keyof Api as Api[Call] extends { idempotent: true } ? Call : never]: true;
};

/** Importing the contracts would bring zod along, so the type holds this list to them instead. */
const idempotentCalls: Record<IdempotentCall, true> = {
  'POST /api/admin/guests/{id}/erase': true,
  'POST /api/admin/orders/{id}/erase': true,
  'POST /api/admin/orders/{id}/refund': true,
  'POST /api/admin/overlay/scenes': true,
  'POST /api/admin/payouts': true,
  'POST /api/admin/outside-tips': true,
  'POST /api/admin/outside-tips/{id}/erase': true,
  'POST /api/admin/shows': true,
  'POST /api/admin/transfers': true,
  'POST /api/admin/users/{id}/adjust-stars': true,
  'POST /api/admin/users/{id}/erase': true,
  'POST /api/admin/webhooks': true,
  'POST /api/guest-history/appearances': true,
  'POST /api/guests': true,
  'POST /api/guests/{id}/clear-accumulated-stars': true,
  'POST /api/guests/{id}/clear-stars': true,
  'POST /api/monitor/polls': true,
  'POST /api/monitor/polls/{id}/{action}': true,
  'POST /api/monitor/replay': true,
  'POST /api/monitor/rounds': true,
  'POST /api/monitor/rounds/{id}/{action}': true,
  'POST /api/outside-tips': true,
  'POST /api/public/donations': true,
  'POST /api/stars/checkout': true,
  'POST /api/stars/donations': true,
  'POST /api/stars/packages': true,
  'POST /api/stars/send': true,
};

/** Whether the route's contract says that it honours an `Idempotency-Key`. */
export function isIdempotent(call: keyof Api): boolean {
  return call in idempotentCalls;
}
