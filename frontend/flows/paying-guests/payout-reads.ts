import type { Read } from '../../api/queries';

/** What a payout makes stale. */
export const payoutReads: Read[] = [
  'GET /api/guests',
  'GET /api/guest-history/with-stats',
  'GET /api/admin/payouts',
  'GET /api/admin/payouts/plan',
  'GET /api/admin/guests/{id}/statements',
  'GET /api/stars/admin/transactions',
];
