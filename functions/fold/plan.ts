import { MAX_WRITES } from '../store/transaction';
import type { FoldItem, Projection } from './projection';

/** Keeps a batch's feed item well under DynamoDB's 400 kB. */
const MAX_ALERT_BYTES = 200_000;

export interface Plan {
  items: FoldItem[];
  /** The most that its transaction may hold. */
  writes: number;
}

/** Cuts the items, in order, into as few batches as fit one transaction each. */
export function planBatches(items: FoldItem[], projections: Pick<Projection, 'writes'>[]): Plan[] {
  const plans: Plan[] = [];
  let batch: FoldItem[] = [];
  let names = new Set<string>();
  let bytes = 0;
  // The head, a mark on each item, and all that the projections declare.
  const writesOf = (marks: number, declared: Set<string>): number => 1 + marks + declared.size;

  function close(): void {
    if (batch.length > 0) plans.push({ items: batch, writes: writesOf(batch.length, names) });
    [batch, names, bytes] = [[], new Set(), 0];
  }

  for (const item of items) {
    const own = projections.flatMap((projection) => projection.writes(item));
    const ownBytes = Buffer.byteLength(JSON.stringify([item.airs, item.unaired]));
    const writes = writesOf(batch.length + 1, new Set([...names, ...own]));
    if (writes > MAX_WRITES || bytes + ownBytes > MAX_ALERT_BYTES) close();
    batch.push(item);
    for (const name of own) names.add(name);
    bytes += ownBytes;
  }
  close();
  return plans;
}
