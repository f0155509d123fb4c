import type { Job } from '#shared/contracts/transactions';
import { expiresIn, partition, record, type Slot } from '../slot';

export interface StoredJob extends Omit<Job, 'url'> {
  search: string;
  startedAt: string;
}

/** Lives as long as an export's file does. */
export const jobSlot = (id: string): Slot<StoredJob | undefined> =>
  record(partition('JOB', id), 'JOB', () => expiresIn(1));

export function exportKey(jobId: string): string {
  return `exports/${jobId}.csv`;
}
