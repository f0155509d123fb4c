import * as z from 'zod';
import { reconciliation } from '#shared/contracts/reconciliation';
import { entity, fields } from '../entity';
import { expiresIn, partition } from '../keys';
import { record, type Slot } from '../slot';

const problem = fields({
  subject: z.string(),
  field: z.string(),
  stored: z.number(),
  expected: z.number(),
  message: z.string(),
});

const filters = fields({
  from: z.string().optional(),
  to: z.string().optional(),
  kind: z.string().optional(),
  showId: z.string().optional(),
  guestId: z.string().optional(),
  orderId: z.string().optional(),
});
export type LedgerFilters = z.infer<typeof filters>;

const schema = fields({
  id: z.string(),
  kind: z.enum(['export', 'audit', 'journal', 'guest-totals', 'reconciliation', 'erasure']),
  search: z.string(),
  filters: filters.optional(),
  startedAt: z.string(),
  status: z.enum(['running', 'done', 'failed']),
  progress: z.int(),
  total: z.int(),
  rows: z.int().optional(),
  problem: z.string().optional(),
  reconciliation: reconciliation.optional(),
  audit: fields({
    ok: z.boolean(),
    problems: z.array(problem),
    checked: fields({ entries: z.int(), accounts: z.int(), totals: z.int() }),
  }).optional(),
});
export type StoredJob = z.infer<typeof schema>;

const jobs = entity('job', schema);

/** Lives as long as an export's file does. */
export const jobSlot = (id: string): Slot<StoredJob | undefined> =>
  record(jobs, partition('JOB', id), 'JOB', () => expiresIn(1));

/** Past Lambda's 15 minutes, a job that still says "running" has been killed. */
const GIVE_UP_MS = 16 * 60_000;

/** An erasure never dies: the sweep resumes it. */
export function hasDied({ kind, status, startedAt }: StoredJob): boolean {
  const isOverdue = Date.now() - Date.parse(startedAt) > GIVE_UP_MS;
  return kind !== 'erasure' && status === 'running' && isOverdue;
}

export function exportKey(jobId: string): string {
  return `exports/${jobId}.csv`;
}
