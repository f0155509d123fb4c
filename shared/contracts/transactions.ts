import * as z from 'zod';
import { contract } from './contract';
import { day, inOrder, IN_ORDER } from './days';
import { id } from './fields';
import { auditResult, job } from './jobs';
import { transaction } from './ledger-line';
import { idParams, pageQuery, pagination, search } from './shapes';

const transactions = z.array(transaction);
export const transactionPage = z.object({ transactions, pagination });

/** Days are in the show's zone, and both are included. */
const filters = {
  from: day('From').optional(),
  to: day('To').optional(),
  kind: transaction.shape.metadata.shape.kind.optional(),
  showId: id.optional(),
  guestId: id.optional(),
  orderId: id.optional(),
};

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
    query: pageQuery.extend({ search, resume, ...filters }).refine(inOrder, IN_ORDER),
    reply: transactionPage.extend({
      resume,
      /** With filters and no `search`, counting stops 100 past the page. More may match. */
      atLeast: z.boolean().optional(),
    }),
  }),
  exportTransactions: contract({
    method: 'GET',
    path: '/api/stars/admin/transactions/export',
    summary: 'Every matching entry as JSON. While the reply has `resume`, send it back for more',
    access: 'finance',
    needs: ['table:read'],
    query: z.object({ search, resume, ...filters }).refine(inOrder, IN_ORDER),
    reply: z.object({ transactions, resume }),
  }),
  startExport: contract({
    method: 'POST',
    path: '/api/stars/admin/transactions/export',
    summary: 'Start a job that writes every matching entry to a CSV file',
    access: 'finance',
    needs: ['table:write', 'bus'],
    body: z.object({ search, ...filters }).refine(inOrder, IN_ORDER),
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
    summary: 'The progress and result of an export, audit or reconciliation',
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
