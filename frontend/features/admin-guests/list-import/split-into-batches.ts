import { limits } from '#shared/limits';
import { countBytes } from '#shared/text';

/** Leaves room for the rest of the request's body. */
const BATCH_BYTES = limits.requestBytes - 1_024;

/** Splits a list so that each part fits one import call, both by count and by size. */
export function splitIntoBatches<Guest>(guests: Guest[]): Guest[][] {
  const batches: Guest[][] = [];
  let bytes = 0;
  for (const guest of guests) {
    const size = countBytes(JSON.stringify(guest)) + 1;
    const batch = batches.at(-1);
    if (batch && batch.length < limits.guestsPerImport && bytes + size <= BATCH_BYTES) {
      batch.push(guest);
      bytes += size;
    } else {
      batches.push([guest]);
      bytes = size;
    }
  }
  return batches;
}
