import * as z from 'zod';
import { integer, metadata, page } from './parameters';

export const accountCreate = z.strictObject({
  display_name: z.string().min(1).optional(),
  contact_email: z.email(),
  dashboard: z.literal('express'),
  identity: z.strictObject({ country: z.string().length(2).toUpperCase() }),
  defaults: z.strictObject({
    locales: z.array(z.enum(['en', 'de', 'es', 'fr', 'pt-BR', 'ja'])).optional(),
    // With the Express dashboard, the platform must bear both.
    responsibilities: z.strictObject({
      fees_collector: z.literal('application'),
      losses_collector: z.literal('application'),
    }),
  }),
  configuration: z.strictObject({
    recipient: z.strictObject({
      capabilities: z.strictObject({
        stripe_balance: z.strictObject({
          stripe_transfers: z.strictObject({ requested: z.literal(true) }),
        }),
      }),
    }),
  }),
  metadata,
});
export type AccountCreate = z.infer<typeof accountCreate>;

export const accountRetrieve = z.strictObject({
  include: z.array(z.enum(['configuration.recipient', 'identity'])).default([]),
});

export const accountLinkCreate = z.strictObject({
  account: z.string(),
  use_case: z.strictObject({
    type: z.literal('account_onboarding'),
    account_onboarding: z.strictObject({ refresh_url: z.url(), return_url: z.url() }),
  }),
});
export type AccountLinkCreate = z.infer<typeof accountLinkCreate>;

export const transferCreate = z.strictObject({
  amount: integer.min(1),
  currency: z.string().length(3),
  destination: z.string(),
  transfer_group: z.string().optional(),
  metadata,
});
export type TransferCreate = z.infer<typeof transferCreate>;

export const transferList = page.extend({ transfer_group: z.string().optional() });
