import type { Call, Invocation } from './calls';

/** What the fold's steps did for a batch of this many entries, and the functions that they set off. */
export interface Batch {
  entries: number;
  due: Invocation;
  look: Invocation;
  fold: Invocation;
  followers: Invocation[];
}

/** What a real run did. Batches are in order of size. */
export interface Design {
  gifts: Invocation[];
  batches: Batch[];
  changeOfLease: Invocation;
}

/** The design to avoid: each gift also adds to its guest's total, in the same transaction. */
export function withTotalInGift(design: Design): Design {
  const total = { partition: 'guest', item: 'guest total', readUnits: 0, writeUnits: 2 };
  const addTotal = (call: Call): Call =>
    call.kind === 'transaction' ? { ...call, uses: [...call.uses, total] } : call;
  const gifts = design.gifts.map(({ id, steps }) => ({
    id,
    steps: steps.map((step) => step.map(addTotal)),
  }));
  return { ...design, gifts };
}
