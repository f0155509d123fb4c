import * as z from 'zod';
import { contract } from './contract';
import { flag, line } from './fields';
import { job } from './jobs';
import { done, idParams, search } from './shapes';
import { user } from './users';

const erasing = {
  method: 'POST',
  access: 'admin',
  needs: ['table:write', 'bus'],
  idempotent: true,
  params: idParams,
  reply: z.object({ job }),
} as const;

const ownLine = z.object({
  id: z.string(),
  timestamp: z.string(),
  kind: z.string(),
  /** What the wallet gained. 0 for a tip by card. */
  stars: z.int(),
  details: z.string(),
  /** The name that it was made under. */
  name: z.string(),
  guestName: z.string().optional(),
  guestStars: z.int().optional(),
  message: z.string().optional(),
  anonymous: z.boolean().optional(),
  amountCents: z.int().optional(),
  currency: z.string(),
  orderId: z.string().optional(),
});

const foundOrder = z.object({
  id: z.string(),
  createdAt: z.string(),
  kind: z.enum(['tip', 'package']),
  amountCents: z.int(),
  name: z.string(),
  message: z.string(),
  /** The viewer, if the payer was signed in. */
  clerkId: z.string().optional(),
  erased: z.boolean(),
});

export const privacyRoutes = {
  getMyData: contract({
    method: 'GET',
    path: '/api/users/me/data',
    summary: 'All that is stored about you, in parts. Send `resume` back for the next one',
    access: 'viewer',
    needs: ['table:read'],
    query: z.object({
      resume: z
        .string()
        .regex(/^(wallet|card):[\w-]{0,100}$/, 'resume must come from an earlier reply.')
        .optional(),
    }),
    reply: z.object({
      user: user.extend({ accountName: z.string().optional() }),
      transactions: z.array(ownLine),
      resume: z.string().optional(),
    }),
  }),
  requestErasure: contract({
    method: 'PUT',
    path: '/api/users/me/erasure',
    summary: 'Ask the admins to erase you, or withdraw that',
    access: 'viewer',
    needs: ['table:write'],
    body: z.object({ requested: flag('Requested') }),
    reply: z.object({ user }),
  }),
  listErasures: contract({
    method: 'GET',
    path: '/api/admin/erasures',
    summary: 'The viewers who have waited longest to be erased, and the erasures that are running',
    access: 'admin',
    needs: ['table:read'],
    reply: z.object({
      requests: z.array(user),
      requestCount: z.int(),
      running: z.array(
        z.object({
          jobId: z.string(),
          kind: z.enum(['viewer', 'tipper', 'outside-tipper', 'guest']),
          startedAt: z.string(),
          /** How often it has stopped on an error. The sweep resumes it each time. */
          failures: z.int(),
        }),
      ),
    }),
  }),
  dismissErasure: contract({
    method: 'DELETE',
    path: '/api/admin/users/{id}/erasure',
    summary: "Dismiss a viewer's request to be erased. They can ask again",
    access: 'admin',
    needs: ['table:write'],
    params: idParams,
    reply: done,
  }),
  findOrders: contract({
    method: 'POST',
    path: '/api/admin/orders/search',
    summary: 'Find orders by the email that their payer gave Stripe. It changes nothing',
    access: 'admin',
    // If Stripe refuses the call, that is stored for the dashboard.
    needs: ['table:write', 'stripe'],
    body: z.object({ email: line('Email', 254).pipe(z.email('Email is not a valid address.')) }),
    reply: z.object({ orders: z.array(foundOrder), more: z.boolean() }),
  }),
  findDeletedGuests: contract({
    method: 'GET',
    path: '/api/admin/deleted-guests',
    summary: 'Find guests who were deleted and not erased, by name or email',
    access: 'admin',
    needs: ['table:read'],
    query: z.object({ search }),
    reply: z.object({
      guests: z.array(z.object({ id: z.string(), name: z.string(), email: z.string().nullable() })),
    }),
  }),
  eraseViewer: contract({
    ...erasing,
    path: '/api/admin/users/{id}/erase',
    summary: "Erase a viewer's name, email, picture and messages. Amounts stay",
  }),
  eraseTipper: contract({
    ...erasing,
    path: '/api/admin/orders/{id}/erase',
    summary: 'Erase the words of this card tip, and of others from its browser under its name',
  }),
  eraseOutsideTipper: contract({
    ...erasing,
    path: '/api/admin/outside-tips/{id}/erase',
    summary: "Erase the words of all outside tips from this one's sender",
  }),
  eraseGuest: contract({
    ...erasing,
    path: '/api/admin/guests/{id}/erase',
    summary: 'Delete a guest who is owed nothing, and erase their name, email and pictures',
  }),
};
