import type Stripe from 'stripe';
import type { AccountState } from '#shared/contracts/transfers';
import type { Language } from '#shared/languages';
import { config } from '../base/config';
import { conflict } from '../base/refusal';
import { askStripe } from '../services/stripe';
import { causeOf, isRefusal } from '../services/stripe-refusal';

type Account = Stripe.V2.Core.Account;

export interface AccountReading {
  state: AccountState;
  name?: string;
  email?: string;
}

/**
 * Asks Stripe about paying guests. A refusal is explained to whoever asked, and rings no alarm: it
 * keeps no viewer from paying.
 */
export function askConnect<T>(action: string, call: (stripe: Stripe) => Promise<T>): Promise<T> {
  return askStripe(action, (stripe) =>
    call(stripe).catch((error: unknown) => {
      if (!isRefusal(error)) throw error;
      throw conflict('connect_refused', `Stripe refused to ${action}: ${causeOf(error)}`).with({
        stripeCode: error.code ?? '',
      });
    }),
  );
}

function stateOf({ closed, configuration }: Account): AccountState {
  const { status, status_details: details = [] } =
    configuration?.recipient?.capabilities?.stripe_balance?.stripe_transfers ?? {};
  if (closed || status === 'rejected') return 'rejected';
  if (status === 'active') return 'ready';
  if (status === 'unsupported') return 'unsupported';
  const waitsForGuest = details.some(({ resolution }) => resolution === 'provide_info');
  return status && !waitsForGuest ? 'pending' : 'unfinished';
}

export async function readAccount(accountId: string): Promise<AccountReading> {
  const account = await askConnect("read a guest's account", (stripe) =>
    stripe.v2.core.accounts.retrieve(accountId, {
      include: ['configuration.recipient', 'identity'],
    }),
  );
  const { individual, business_details: business } = account.identity ?? {};
  const person = [individual?.given_name, individual?.surname].filter(Boolean).join(' ');
  return {
    state: stateOf(account),
    name: business?.registered_name || person || undefined,
    email: account.contact_email,
  };
}

interface Applicant {
  guestId: string;
  name: string;
  email: string;
  country: string;
  language?: Language;
}

/** An account that can only receive transfers. The show bears its fees and losses, as Stripe demands. */
export async function openAccount(applicant: Applicant): Promise<string> {
  const { guestId, name, email, country, language = 'en' } = applicant;
  const { id } = await askConnect('open an account', (stripe) =>
    stripe.v2.core.accounts.create({
      display_name: name,
      contact_email: email,
      dashboard: 'express',
      identity: { country },
      defaults: {
        locales: [language === 'pt' ? 'pt-BR' : language],
        responsibilities: { fees_collector: 'application', losses_collector: 'application' },
      },
      configuration: {
        recipient: { capabilities: { stripe_balance: { stripe_transfers: { requested: true } } } },
      },
      metadata: { guestId },
    }),
  );
  return id;
}

/** Stripe is not given the guest's key. Their browser keeps it until they are back. */
export async function onboardingUrl(accountId: string): Promise<string> {
  const back = `${config.appUrl()}/earnings?from=stripe`;
  const { url } = await askConnect('start the onboarding', (stripe) =>
    stripe.v2.core.accountLinks.create({
      account: accountId,
      use_case: {
        type: 'account_onboarding',
        account_onboarding: { return_url: back, refresh_url: back },
      },
    }),
  );
  return url;
}
