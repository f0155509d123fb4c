import * as z from 'zod';
import { LANGUAGES } from '../languages';
import { limits } from '../limits';
import { contract } from './contract';
import { email, flag, id } from './fields';
import { done, idParams, keyQuery } from './shapes';
import { payoutBatch, payoutOutcomes } from './statements';

/**
 * - `unfinished`: Stripe needs more from the guest.
 * - `pending`: Stripe is checking what they gave.
 * - `unsupported`: Stripe cannot pay them from this show's country.
 * - `rejected`: Stripe has turned the account down, or it is closed.
 */
export const accountStates = ['unfinished', 'pending', 'ready', 'unsupported', 'rejected'] as const;
export type AccountState = (typeof accountStates)[number];

/** A guest's account at Stripe. Only one that is `ready` and `confirmed` is paid. */
export const payee = z.object({
  state: z.enum(accountStates),
  confirmed: z.boolean(),
  /** Why the last transfer failed. */
  problem: z.string().optional(),
});
export type PayeeStatus = z.infer<typeof payee>;

const ofGuest = {
  path: '/api/admin/guests/{id}/account',
  access: 'admin',
  params: idParams,
} as const;
const ofKey = {
  path: '/api/guest/account',
  access: 'guest-key',
  needs: ['table:write', 'stripe'],
  query: keyQuery,
} as const;

export const transferRoutes = {
  setConnect: contract({
    method: 'PUT',
    path: '/api/admin/payouts/connect',
    summary: 'Turn paying guests through Stripe Connect on or off',
    access: 'admin',
    needs: ['table:write'],
    body: z.object({ enabled: flag('Enabled') }),
    reply: z.object({ enabled: z.boolean() }),
  }),
  transferToGuests: contract({
    method: 'POST',
    path: '/api/admin/transfers',
    summary: 'Pay guests through Stripe Connect. Each succeeds or fails alone',
    access: 'admin',
    needs: ['table:write', 'bus', 'stripe'],
    idempotent: true,
    body: payoutBatch(limits.transfersPerCall),
    reply: payoutOutcomes,
  }),
  getGuestAccount: contract({
    ...ofGuest,
    method: 'GET',
    summary: "A guest's account, as Stripe has it now",
    needs: ['table:write', 'stripe'],
    reply: z.object({
      account: payee
        .extend({
          id: z.string().optional(),
          country: z.string(),
          /** As the account's holder gave them to Stripe. */
          name: z.string().optional(),
          email: z.string().optional(),
        })
        .nullable(),
    }),
  }),
  confirmGuestAccount: contract({
    ...ofGuest,
    method: 'PUT',
    summary: "Confirm that this account is the guest's, which lets transfers go to it",
    needs: ['table:write', 'stripe'],
    body: z.object({ accountId: id }),
    reply: done,
  }),
  forgetGuestAccount: contract({
    ...ofGuest,
    method: 'DELETE',
    summary: "Stop using a guest's account, so that they can set up another",
    needs: ['table:write'],
    reply: done,
  }),
  getOwnAccount: contract({
    ...ofKey,
    method: 'GET',
    summary: "Whether the show pays through Stripe, and how far the key's guest has set that up",
    reply: z.object({ enabled: z.boolean(), account: payee.omit({ problem: true }).nullable() }),
  }),
  startOnboarding: contract({
    ...ofKey,
    method: 'POST',
    summary:
      "A link to Stripe's onboarding, which works once. The first needs a country and an email",
    body: z.object({
      country: z
        .string()
        .regex(/^[a-z]{2}$/i, 'The country must be a two-letter code, such as US.')
        .toUpperCase()
        .optional(),
      email: email('Email'),
      language: z.enum(LANGUAGES).optional(),
    }),
    reply: z.object({ url: z.string() }),
  }),
};
