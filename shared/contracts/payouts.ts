import * as z from 'zod';
import { limits } from '../limits';
import { contract } from './contract';
import { id, integer, queryInteger } from './fields';
import { done, idParams, keyQuery, pagination, search } from './shapes';
import { appearance } from './guest-history';
import { guest } from './guests';
import { organization } from './organization';
import { locale } from './locale';
import { paymentNote, payoutBatch, payoutOutcomes, seen, statement } from './statements';
import { payee } from './transfers';

const amount = z.object({ stars: z.int(), valueMillicents: z.int() });
const resume = z.string().max(200).optional();

const flags = {
  /** Stars that the guest holds, and would lose if an open inquiry became a chargeback. */
  disputedStars: z.int(),
  /** Stars that they hold, and would lose if wallets' debts were covered by taking gifts back. */
  unfundedStars: z.int(),
};

const due = z.object({
  guest,
  deleted: z.boolean(),
  hasLink: z.boolean(),
  stars: z.int(),
  /** What those stars are worth before the guest's share. */
  valueMillicents: z.int(),
  /** Due on top of the present share, for stars that keep an earlier one. */
  premiumMillicents: z.int(),
  amountCents: z.int(),
  ...flags,
  /** In a page, while Stripe Connect is on. */
  account: payee.optional(),
});
export type Due = z.infer<typeof due>;

const debt = z.object({
  userId: z.string(),
  username: z.string(),
  balance: z.int(),
  /** Sent since the reversed purchase and not wholly taken back: what is left of the newest 100. */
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

/** Of all guests, whichever page is asked for. */
const summary = z.object({
  guestsOwed: z.int(),
  amountCents: z.int(),
  stars: z.int(),
  ...flags,
  debts: z.int(),
  /** If not, guests who are settled and off the air are found only by a search. */
  listsEveryGuest: z.boolean(),
  connect: z.boolean(),
});
export type PayoutsSummary = z.infer<typeof summary>;

const plannedGuest = z.object({
  guest,
  /** Oldest first. One that was refunded after it was paid is below zero. */
  shows: z.array(
    amount.extend({ showId: z.string(), premiumMillicents: z.int(), flagged: amount }),
  ),
  ...flags,
  account: payee.optional(),
});
export type PlannedGuest = z.infer<typeof plannedGuest>;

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
    /** In place of those two. */
    seen: seen.optional(),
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
      ...paymentNote,
    }),
    reply: z.object({ guest, statement }),
  }),
  writeOffStars: contract({
    ...clearing,
    path: '/api/guests/{id}/clear-accumulated-stars',
    summary: 'Clear stars with no payment',
    reply: z.object({ guest }),
  }),
  payGuests: contract({
    method: 'POST',
    path: '/api/admin/payouts',
    summary: 'Mark several guests as paid. Each succeeds or fails alone',
    access: 'admin',
    needs: ['table:write', 'bus'],
    idempotent: true,
    body: payoutBatch(limits.payoutsPerCall).extend(paymentNote),
    reply: payoutOutcomes,
  }),
  getPayoutPlan: contract({
    method: 'GET',
    path: '/api/admin/payouts/plan',
    summary: 'What the guests who are owed, or one guest, can be paid, show by show',
    access: 'finance',
    needs: ['table:read'],
    query: z.object({ guestId: id.optional(), resume }),
    reply: z.object({
      guests: z.array(plannedGuest),
      shows: z.array(z.object({ id: z.string(), title: z.string(), startedAt: z.string() })),
      resume: z.string().optional(),
    }),
  }),
  listPayouts: contract({
    method: 'GET',
    path: '/api/admin/payouts',
    summary:
      'What each guest is due, wallets in debt, and the latest statements. Whole without `page`',
    access: 'finance',
    needs: ['table:read'],
    query: z.object({
      page: queryInteger('Page', 1, 1_000_000).optional(),
      limit: queryInteger('Limit', 1, limits.pageSize).default(25),
      search,
    }),
    reply: z.object({
      due: z.array(due),
      debts: z.array(debt),
      statements: z.array(statement),
      pagination: pagination.optional(),
      summary: summary.optional(),
    }),
  }),
  listStatements: contract({
    method: 'GET',
    path: '/api/admin/guests/{id}/statements',
    summary: "A guest's statements, newest first: all, or a part with `paged=true`",
    access: 'finance',
    needs: ['table:read'],
    params: idParams,
    query: z.object({ paged: z.stringbool().default(false), resume }),
    reply: z.object({ statements: z.array(statement), resume: z.string().optional() }),
  }),
  takeBackGifts: contract({
    method: 'POST',
    path: '/api/admin/users/{id}/take-back',
    summary: 'Return gifts from guests to a wallet in debt. It takes only what covers the debt',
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
    summary:
      "The key's guest: earnings, statements and a page of messages. With `list`, a part of that list alone",
    access: 'guest-key',
    needs: ['table:read'],
    query: keyQuery.extend({
      resume,
      list: z.enum(['messages', 'statements', 'shows']).optional(),
    }),
    reply: z.object({
      organization,
      locale,
      guest: z.object({ name: z.string(), avatarUrl: z.string().nullable(), slug: z.string() }),
      /** Less `reversedStars`, which leaves out what earlier releases reversed. */
      earnedStars: z.int(),
      reversedStars: z.int(),
      paidStars: z.int(),
      writtenOffStars: z.int(),
      paidCents: z.int(),
      /** Some unpaid stars keep an earlier share. */
      mixedShares: z.boolean(),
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
