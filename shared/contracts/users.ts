import * as z from 'zod';
import { limits } from '../limits';
import { roles } from '../roles';
import { contract } from './contract';
import { integer, queryInteger, requiredLine } from './fields';
import { idParams, pageQuery, pagination, search } from './shapes';
import { transactionPage } from './transactions';

export const user = z.object({
  /** The same as `clerkId`. */
  id: z.string(),
  clerkId: z.string(),
  /** The name that goes on air. Never an email address. */
  username: z.string(),
  /** Whether the user chose it here, or it is their Clerk account's, or that account has none. */
  nameSource: z.enum(['chosen', 'account', 'placeholder']).default('account'),
  fullName: z.string().nullable(),
  primaryEmailAddress: z.string().nullable(),
  imageUrl: z.string().nullable(),
  stars: z.int(),
  isAdmin: z.boolean(),
  role: z.enum(roles),
  createdAt: z.string(),
  /** Only while their request to be erased is open. */
  erasureRequestedAt: z.string().optional(),
  erasedAt: z.string().optional(),
});
export type User = z.infer<typeof user>;

export const userRoutes = {
  getMe: contract({
    method: 'GET',
    path: '/api/users/me',
    summary: 'The signed-in user and their balance',
    access: 'viewer',
    needs: ['table:write'],
    reply: z.object({ user }),
  }),
  setMyName: contract({
    method: 'PUT',
    path: '/api/users/me/name',
    summary: "Choose the name that your gifts go on air with. Null goes back to your account's",
    access: 'viewer',
    needs: ['table:write'],
    body: z.object({ name: requiredLine('A name').nullable() }),
    reply: z.object({ user }),
  }),
  getMyHistory: contract({
    method: 'GET',
    path: '/api/users/me/transactions',
    summary: 'Your purchases and gifts, newest first',
    access: 'viewer',
    needs: ['table:read'],
    query: pageQuery,
    reply: transactionPage,
  }),
  listUsers: contract({
    method: 'GET',
    path: '/api/admin/users',
    summary: 'Users, newest first, searched by name or email',
    access: 'admin',
    needs: ['table:read'],
    query: pageQuery.extend({
      limit: queryInteger('Limit', 1, limits.pageSize).default(limits.pageSize),
      search,
      role: z.enum(roles).optional(),
    }),
    reply: z.object({ users: z.array(user), pagination }),
  }),
  getUserHistory: contract({
    method: 'GET',
    path: '/api/admin/users/{id}/transactions',
    summary: "A user's ledger entries, newest first",
    access: 'admin',
    needs: ['table:read'],
    params: idParams,
    query: pageQuery,
    reply: transactionPage,
  }),
  setRole: contract({
    method: 'PUT',
    path: '/api/admin/users/{id}/role',
    summary: 'Change a role. Only owners change owners, and the last one stays',
    access: 'admin',
    needs: ['table:write', 'sockets'],
    params: idParams,
    body: z.object({ role: z.enum(roles, `Role must be one of ${roles.join(', ')}.`) }),
    reply: z.object({ user }),
  }),
  adjustStars: contract({
    method: 'POST',
    path: '/api/admin/users/{id}/adjust-stars',
    summary: 'Add stars to a wallet or take them away, with a reason',
    access: 'admin',
    needs: ['table:write'],
    idempotent: true,
    params: idParams,
    body: z.object({
      amount: integer('Amount', -limits.stars, limits.stars).refine(Boolean, 'Amount cannot be 0.'),
      reason: requiredLine('A reason', limits.noteLength),
    }),
    reply: z.object({ user }),
  }),
};
