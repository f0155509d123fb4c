import { setting, type Slot } from '../slot';
import { atomically } from '../transaction';

/** A leader that dies holds up the other folds for this long. */
export const LEASE_MS = 3_000;

/** Which fold works for all of them just now. It is advice: no total or number rests on it. */
export interface Lead {
  holder: string | null;
  renewedMs: number;
}

const vacant: Lead = { holder: null, renewedMs: 0 };

export const leadSlot = (): Slot<Lead> => setting('fold-lead', vacant);

/** A lease from the future lapses too, or a clock that was set back would stop the alerts. */
export function isHeld({ renewedMs }: Lead, nowMs: number = Date.now()): boolean {
  return Math.abs(nowMs - renewedMs) < LEASE_MS;
}

/** Takes or renews the lead, unless another holds it. */
export function takeLead(holder: string): Promise<boolean> {
  return atomically(async (tx) => {
    const lead = await tx.read(leadSlot());
    if (lead.holder !== holder && isHeld(lead)) return false;
    tx.save(leadSlot(), { holder, renewedMs: Date.now() });
    return true;
  });
}

export function endLead(holder: string): Promise<void> {
  return atomically(async (tx) => {
    if ((await tx.read(leadSlot())).holder === holder) tx.save(leadSlot(), vacant);
  });
}
