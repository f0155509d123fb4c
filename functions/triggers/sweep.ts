import { sweepUnfolded } from '../fold/sweep';
import { sweepPayments } from '../payments/sweep-payments';

const SWEEP_MS = 90_000;
/** A turn that starts later could outlast the function. */
const FOLDING_MS = 70_000;

/** The safety net under webhooks and the stream. Neither half waits for, or fails with, the other. */
export async function handler(): Promise<void> {
  const startMs = Date.now();
  const halves = await Promise.allSettled([
    sweepUnfolded(startMs + FOLDING_MS),
    sweepPayments(startMs + SWEEP_MS),
  ]);
  for (const half of halves) if (half.status === 'rejected') throw half.reason;
}
