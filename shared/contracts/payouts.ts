import * as z from 'zod';
import { limits } from '../limits';
import { contract } from './contract';
import { id, integer } from './fields';
import { done, idParams, keyQuery } from './shapes';
import { appearance } from './guest-history';
import { guest } from './guests';
import { organization } from './organization';
import { locale } from './locale';

const statement = z.object({
  id: z.string(),
  guestId: z.string(),
  guestName: z.string(),
  paidAt: z.string(),
  stars: z.int(),
  /** The stars' value before the guest's share. */
  valueCents: z.int(),
  sharePercent: z.int(),
  amountCents: z.int(),
});
export type Statement = z.infer<typeof statement>;

const due = z.object({
  guest,
  deleted: z.boolean(),
  hasLink: z.boolean(),
  stars: z.int(),
  /** What those stars are worth before the guest's share. */
  valueMillicents: z.int(),
  amountCents: z.int(),
  /** Stars from payments under an open dispute. */
  disputedStars: z.int(),
  /** Gifts from wallets that a refund or chargeback has taken below zero. */
  unfundedStars: z.int(),
});
export type Due = z.infer<typeof due>;

const debt = z.object({
  userId: z.string(),
  username: z.string(),
  balance: z.int(),
  /** Sent since the reversed purchase and not yet taken back: the newest 100. */
  gifts: z.array(
    z.object({
      id: z.string(),
      at: z.string(),
      guestId: z.string(),
      guestName: z.string(),
      stars: z.int(),
      cost: z.int(),
    }),
  ),
});
export type Debt = z.infer<typeof debt>;

const clearing = {
  method: 'POST',
  access: 'admin',
  needs: ['table:write', 'bus'],
  idempotent: true,
  params: idParams,
  body: z.object({
    stars: integer('Stars', 1, Number.MAX_SAFE_INTEGER).optional(),
    /** The guest's `starsCleared` as the admin saw it. 409 if it has moved. */
    starsCleared: integer('starsCleared', 0, Number.MAX_SAFE_INTEGER).optional(),
  }),
} as const;

export const payoutRoutes = {
  payGuest: contract({
    ...clearing,
    path: '/api/guests/{id}/clear-stars',
    summary: 'Clear stars as paid, and write a statement',
    body: clearing.body.extend({
      /** The payment that the admin confirmed. 409 `price_changed` if it differs. */
      expectedAmountCents: z.int().optional(),
    }),
    reply: z.object({ guest, statement }),
  }),
  writeOffStars: contract({
    ...clearing,
    path: '/api/guests/{id}/clear-accumulated-stars',
    summary: 'Clear stars with no payment',
    reply: z.object({ guest }),
  }),
  listPayouts: contract({
    method: 'GET',
    path: '/api/admin/payouts',
    summary: 'What each guest is due, wallets in debt, and the latest statements',
    access: 'admin',
    needs: ['table:read'],
    reply: z.object({ due: z.array(due), debts: z.array(debt), statements: z.array(statement) }),
  }),
  listStatements: contract({
    method: 'GET',
    path: '/api/admin/guests/{id}/statements',
    summary: "All of a guest's statements, newest first",
    access: 'admin',
    needs: ['table:read'],
    params: idParams,
    reply: z.object({ statements: z.array(statement) }),
  }),
  takeBackGifts: contract({
    method: 'POST',
    path: '/api/admin/users/{id}/take-back',
    summary: 'Return gifts from guests to a wallet in debt. Stops once the debt is covered',
    access: 'admin',
    needs: ['table:write'],
    params: idParams,
    body: z.object({ giftIds: z.array(id).min(1, 'Pick at least one gift.').max(limits.pageSize) }),
    reply: z.object({ takenBack: z.int(), balance: z.int() }),
  }),
  createGuestLink: contract({
    method: 'POST',
    path: '/api/admin/guests/{id}/link',
    summary: "Make a guest's private link, `/earnings#key=…`, in place of any earlier one",
    access: 'admin',
    needs: ['table:write'],
    params: idParams,
    reply: z.object({ url: z.string(), key: z.string() }),
  }),
  revokeGuestLink: contract({
    method: 'DELETE',
    path: '/api/admin/guests/{id}/link',
    summary: "Revoke a guest's private link",
    access: 'admin',
    needs: ['table:write'],
    params: idParams,
    reply: done,
  }),
  getEarnings: contract({
    method: 'GET',
    path: '/api/guest/earnings',
    summary: "The key's guest: earnings, statements and a page of messages that went on air",
    access: 'guest-key',
    needs: ['table:read'],
    query: keyQuery.extend({ resume: z.string().max(100).optional() }),
    reply: z.object({
      organization,
      locale,
      guest: z.object({ name: z.string(), avatarUrl: z.string().nullable(), slug: z.string() }),
      earnedStars: z.int(),
      owedStars: z.int(),
      owedCents: z.int(),
      sharePercent: z.int(),
      appearances: z.array(appearance.omit({ notes: true })),
      statements: z.array(statement),
      messages: z.array(
        z.object({
          id: z.string(),
          at: z.string(),
          name: z.string(),
          stars: z.int(),
          message: z.string(),
        }),
      ),
      resume: z.string().optional(),
    }),
  }),
};
