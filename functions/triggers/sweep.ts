import { keepBooks } from '../books/upkeep';
import { sweepContests } from '../fold/declare-results';
import { sweepUnfolded } from '../fold/sweep';
import { sweepPayments } from '../payments/sweep-payments';
import { sweepTransfers } from '../payouts/sweep-transfers';
import { sweepErasures } from '../privacy/wake';
import { sweepWebhooks } from '../webhooks/sweep-webhooks';

const SWEEP_MS = 90_000;
/** A turn that starts later could outlast the function. */
const FOLDING_MS = 70_000;
/** The books take what time payments leave. A page of fees begun by then ends in time. */
const BOOKS_MS = 60_000;

/** The safety net under webhooks and the stream. No part waits for, or fails with, another. */
export async function handler(): Promise<void> {
  const startMs = Date.now();
  const parts = await Promise.allSettled([
    sweepUnfolded(startMs + FOLDING_MS),
    sweepContests(),
    // Reading Stripe's events, as the first of these does, may make transfers due.
    sweepPayments(startMs + SWEEP_MS)
      .finally(() => sweepTransfers(startMs + SWEEP_MS))
      .then(() => keepBooks(startMs + BOOKS_MS)),
    sweepWebhooks(),
    sweepErasures(),
  ]);
  for (const part of parts) if (part.status === 'rejected') throw part.reason;
}
