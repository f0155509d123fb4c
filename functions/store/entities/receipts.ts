import * as z from 'zod';
import { assertRetry, type Attempt } from '../../base/attempt';
import { entity, fields } from '../entity';
import { partition } from '../keys';
import { record } from '../slot';
import { read } from '../table';
import { atomically, type Transaction } from '../transaction';

/** `result` is the reply of whichever release took the attempt, so a reply's new field is optional. */
const schema = fields({ fingerprint: z.string(), result: z.unknown() });

export const receipts = entity('receipt', schema);
export const firstReplies = entity('first reply', z.int());

/**
 * Like `atomically`, but a retry of the same attempt gets the first result and changes nothing.
 * The receipt commits with the work, so neither exists without the other.
 */
export function once<T>(attempt: Attempt, work: (tx: Transaction) => Promise<T>): Promise<T> {
  const slot = record(receipts, partition('RECEIPT', attempt.id), 'RECEIPT');
  const replay = (receipt: z.infer<typeof schema>): T => {
    assertRetry(attempt, receipt.fingerprint);
    return receipt.result as T;
  };

  return atomically(async (tx) => {
    const receipt = await tx.read(slot);
    if (receipt) return replay(receipt);
    try {
      return tx.save(slot, { fingerprint: attempt.fingerprint, result: await work(tx) }).result;
    } catch (error) {
      // The same attempt, sent twice, may just have committed. Its change is then what `work` refused.
      const twin = await read(slot);
      if (!twin) throw error;
      tx.writes.length = 0;
      return replay(twin);
    }
  });
}

/** For a figure that an attempt learns only after its commit: every retry reports the first one. */
export function firstReply(attempt: Attempt, figure: number): Promise<number> {
  const slot = record(firstReplies, partition('RECEIPT', attempt.id), 'REPLY');
  return atomically(async (tx) => (await tx.read(slot)) ?? tx.save(slot, figure));
}
