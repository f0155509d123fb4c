import type Stripe from 'stripe';
import type { StripeEvent, Transfer } from './objects';

type Account = Stripe.V2.Core.Account;
type Capability =
  Stripe.V2.Core.Account.Configuration.Recipient.Capabilities.StripeBalance.StripeTransfers;

/** What an account's capability to take transfers says at each stage. */
export const capabilities = {
  unfinished: {
    status: 'restricted',
    status_details: [{ code: 'requirements_past_due', resolution: 'provide_info' }],
  },
  pending: {
    status: 'pending',
    status_details: [{ code: 'requirements_pending_verification', resolution: 'no_resolution' }],
  },
  active: { status: 'active', status_details: [] },
  unsupported: {
    status: 'unsupported',
    status_details: [{ code: 'unsupported_country', resolution: 'no_resolution' }],
  },
  rejected: {
    status: 'rejected',
    status_details: [{ code: 'rejected_other', resolution: 'contact_stripe' }],
  },
} satisfies Record<string, Capability>;
export type Stage = keyof typeof capabilities;

/** One connected account, and all that was sent to it. */
export interface Recipient {
  account: Pick<
    Account,
    'id' | 'object' | 'created' | 'livemode' | 'contact_email' | 'display_name' | 'metadata'
  >;
  country: string;
  stage: Stage;
  /** As its holder typed it during the onboarding. */
  legalName?: string;
  links: { token: string; expiresAtMs: number; used: boolean; refresh: string; back: string }[];
  transfers: Transfer[];
  events: StripeEvent[];
}

/** Stripe leaves out the parts of an account that a request does not `include`. */
export function accountOf(recipient: Recipient, include: string[]): object {
  const { account, country, stage, legalName } = recipient;
  const [given_name, ...others] = legalName?.split(' ') ?? [];
  const individual = legalName && { given_name, surname: others.join(' ') };
  const stripe_balance = { stripe_transfers: capabilities[stage] };
  return {
    ...account,
    applied_configurations: ['recipient'],
    configuration: include.includes('configuration.recipient')
      ? { recipient: { applied: true, capabilities: { stripe_balance } } }
      : null,
    identity: include.includes('identity') ? { country, individual } : null,
  };
}
