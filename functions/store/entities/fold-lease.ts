import * as z from 'zod';
import { fields } from '../entity';
import { setting } from '../slot';
import { atomically } from '../transaction';

/** A leader that dies holds up the other folds for this long. */
export const LEASE_MS = 3_000;

/** Which fold works for all of them just now. It only saves work: no total or number rests on it. */
const schema = fields({ holder: z.string().nullable(), renewedMs: z.int() });
export type Lease = z.infer<typeof schema>;

const vacant: Lease = { holder: null, renewedMs: 0 };

export const leaseSlot = setting('fold-lead', schema, vacant);

/** A lease from the future has lapsed too, or a clock that was set back would stop the alerts. */
export function leaseState(
  { holder, renewedMs }: Lease,
  nowMs: number = Date.now(),
): 'vacant' | 'running' | 'lapsed' {
  if (holder === null) return 'vacant';
  return Math.abs(nowMs - renewedMs) < LEASE_MS ? 'running' : 'lapsed';
}

/** Takes or renews the lease, unless another's is running. */
export function takeLease(holder: string): Promise<boolean> {
  return atomically(async (tx) => {
    const lease = await tx.read(leaseSlot());
    if (lease.holder !== holder && leaseState(lease) === 'running') return false;
    tx.save(leaseSlot(), { holder, renewedMs: Date.now() });
    return true;
  });
}

export function endLease(holder: string): Promise<void> {
  return atomically(async (tx) => {
    if ((await tx.read(leaseSlot())).holder === holder) tx.save(leaseSlot(), vacant);
  });
}
