import { assertRetry, type Attempt } from '../../base/attempt';
import { partition, record } from '../slot';
import { read } from '../table';
import { atomically, type Transaction } from '../transaction';

/**
 * Like `atomically`, but a retry of the same attempt gets the first result and changes nothing.
 * The receipt commits with the work, so neither exists without the other.
 */
export function once<T>(attempt: Attempt, work: (tx: Transaction) => Promise<T>): Promise<T> {
  const slot = record<{ fingerprint: string; result: T }>(
    partition('RECEIPT', attempt.id),
    'RECEIPT',
  );
  const replay = (receipt: { fingerprint: string; result: T }): T => {
    assertRetry(attempt, receipt.fingerprint);
    return receipt.result;
  };

  return atomically(async (tx) => {
    const receipt = await tx.read(slot);
    if (receipt) return replay(receipt);
    try {
      return tx.save(slot, { fingerprint: attempt.fingerprint, result: await work(tx) }).result;
    } catch (error) {
      // A twin of this attempt may have committed just now, and be the very cause of the refusal.
      const twin = await read(slot);
      if (!twin) throw error;
      tx.writes.length = 0;
      return replay(twin);
    }
  });
}

/** For a figure that an attempt learns only after its commit: every retry reports the first one. */
export function firstReply(attempt: Attempt, figure: number): Promise<number> {
  const slot = record<number>(partition('RECEIPT', attempt.id), 'REPLY');
  return atomically(async (tx) => (await tx.read(slot)) ?? tx.save(slot, figure));
}
