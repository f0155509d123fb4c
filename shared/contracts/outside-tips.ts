import * as z from 'zod';
import { limits } from '../limits';
import { contract } from './contract';
import { flag, integer, line, requiredLine } from './fields';
import { giftFields } from './gift';
import { transaction } from './ledger-line';
import { idParams, keyQuery } from './shapes';

const { anonymous, ...addressAndMessage } = giftFields;

const outsideTip = z.object({
  ...addressAndMessage,
  stars: integer('Stars', 1, limits.stars),
  /** Where the money was taken, such as "Super Chat" or "Cash". */
  source: requiredLine('The source', limits.sourceLength),
  name: requiredLine('The name'),
  /** The platform's own id for this payment. With the same source, it is credited once for good. */
  externalId: line("The platform's id", limits.externalIdLength).nullish(),
  /** The platform's id for the sender, so that a ban outlasts a change of name. */
  senderId: line("The sender's id", limits.externalIdLength).nullish(),
});
export type OutsideTip = z.infer<typeof outsideTip>;

/** `repeated` says that its `externalId` was known, and `transaction` is then the first one. */
const credited = z.object({ transaction, repeated: z.boolean() });
const key = z.string().nullable();

export const outsideTipRoutes = {
  listOutsideTips: contract({
    method: 'GET',
    path: '/api/admin/outside-tips',
    summary: "Outside tips, newest first, and the bots' key. Send `resume` back for more",
    access: 'admin',
    needs: ['table:read'],
    query: z.object({ resume: z.string().max(100).optional() }),
    reply: z.object({
      tips: z.array(z.object({ transaction, voided: z.boolean() })),
      resume: z.string().nullable(),
      key,
    }),
  }),
  addOutsideTip: contract({
    method: 'POST',
    path: '/api/admin/outside-tips',
    summary: 'Credit a guest with money that was taken elsewhere',
    access: 'admin',
    needs: ['table:write'],
    idempotent: true,
    body: outsideTip,
    reply: credited,
  }),
  receiveOutsideTip: contract({
    method: 'POST',
    path: '/api/outside-tips',
    summary: 'The same, for a bot. A message that is too long for its stars is cut, not refused',
    access: 'tips-key',
    needs: ['table:write'],
    idempotent: true,
    query: keyQuery,
    body: outsideTip,
    reply: credited,
  }),
  voidOutsideTip: contract({
    method: 'POST',
    path: '/api/admin/outside-tips/{id}/void',
    summary:
      "Take an outside tip's stars back, and withdraw its alert. A second call gets the first one's transaction",
    access: 'admin',
    needs: ['table:write', 'sockets'],
    params: idParams,
    reply: z.object({ transaction }),
  }),
  setTipsKey: contract({
    method: 'PUT',
    path: '/api/admin/outside-tips/key',
    summary:
      'Make a new key for bots, or with `enabled: false` revoke it. The old one stops working',
    access: 'admin',
    needs: ['table:write'],
    body: z.object({ enabled: flag('Enabled') }),
    reply: z.object({ key }),
  }),
};
