import * as z from 'zod';
import { reconciliation } from './reconciliation';

export const auditResult = z.object({
  ok: z.boolean(),
  problems: z.array(
    z.object({
      /** Such as `wallet user_123` or `guest k3f9`. */
      subject: z.string(),
      field: z.string(),
      stored: z.number(),
      expected: z.number(),
      message: z.string(),
    }),
  ),
  checked: z.object({ entries: z.int(), accounts: z.int(), totals: z.int() }),
});
export type AuditResult = z.infer<typeof auditResult>;

export const job = z.object({
  id: z.string(),
  kind: z.enum(['export', 'audit', 'journal', 'guest-totals', 'reconciliation', 'erasure']),
  status: z.enum(['running', 'done', 'failed']),
  /** Ledger entries read so far, of about `total`. An erasure counts none. */
  progress: z.int(),
  total: z.int(),
  /** A finished job with a file: its rows, and a download address good for a few minutes. */
  rows: z.int().optional(),
  url: z.string().optional(),
  audit: auditResult.optional(),
  reconciliation: reconciliation.optional(),
  /** Why it failed, where its caller can do something about it. */
  problem: z.string().optional(),
});
export type Job = z.infer<typeof job>;
