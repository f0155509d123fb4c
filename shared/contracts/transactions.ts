import * as z from 'zod';
import { contract } from './contract';
import { transaction } from './ledger-line';
import { idParams, pageQuery, pagination, search } from './shapes';

const transactions = z.array(transaction);
export const transactionPage = z.object({ transactions, pagination });

const auditResult = z.object({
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

const job = z.object({
  id: z.string(),
  kind: z.enum(['export', 'audit']),
  status: z.enum(['running', 'done', 'failed']),
  /** Ledger entries read so far, of about `total`. */
  progress: z.int(),
  total: z.int(),
  /** A finished export: its rows, and a download address good for a few minutes. */
  rows: z.int().optional(),
  url: z.string().optional(),
  audit: auditResult.optional(),
});
export type Job = z.infer<typeof job>;

const resume = z.string().max(500).optional();

export const transactionRoutes = {
  listTransactions: contract({
    method: 'GET',
    path: '/api/stars/admin/transactions',
    summary:
      'The ledger, newest first. A long search replies in parts: while the reply has `resume`, ' +
      'send it back, append the rows and take the new total',
    access: 'finance',
    needs: ['table:read'],
    query: pageQuery.extend({ search, resume }),
    reply: transactionPage.extend({ resume }),
  }),
  exportTransactions: contract({
    method: 'GET',
    path: '/api/stars/admin/transactions/export',
    summary: 'Every matching entry as JSON. While the reply has `resume`, send it back for more',
    access: 'finance',
    needs: ['table:read'],
    query: z.object({ search, resume }),
    reply: z.object({ transactions, resume }),
  }),
  startExport: contract({
    method: 'POST',
    path: '/api/stars/admin/transactions/export',
    summary: 'Start a job that writes every matching entry to a CSV file',
    access: 'finance',
    needs: ['table:write', 'bus'],
    body: z.object({ search }),
    reply: z.object({ job }),
  }),
  runAudit: contract({
    method: 'GET',
    path: '/api/admin/audit',
    summary: 'Recompute every wallet and total. A large ledger gets a `job` in place of the result',
    access: 'finance',
    needs: ['table:write', 'table:scan', 'bus'],
    reply: auditResult.partial().extend({ job: job.optional() }),
  }),
  getJob: contract({
    method: 'GET',
    path: '/api/admin/jobs/{id}',
    summary: 'The progress and result of an export or audit',
    access: 'finance',
    needs: ['table:read', 'media:read'],
    params: idParams,
    reply: z.object({ job }),
  }),
  listActivity: contract({
    method: 'GET',
    path: '/api/admin/activity',
    summary: 'What staff did to money, roles and settings, newest first',
    access: 'admin',
    needs: ['table:read'],
    query: z.object({ resume }),
    reply: z.object({
      activity: z.array(
        z.object({
          id: z.string(),
          at: z.string(),
          by: z.string(),
          area: z.enum(['money', 'roles', 'settings', 'show']),
          summary: z.string(),
        }),
      ),
      resume,
    }),
  }),
};
