import type { Records } from '../records';
import type { Balance } from './balance';
import type { Recipient, Stage } from './connect-objects';
import type { AccountCreate, AccountLinkCreate, TransferCreate } from './connect-parameters';
import { nowSeconds, randomKey, stripeError, type StripeEvent, type Transfer } from './objects';
import type { Webhooks } from './webhooks';

const LINK_MS = 5 * 60_000;

/** The US, the UK, the EEA, Canada and Switzerland: https://docs.stripe.com/connect/cross-border-payouts */
const REACHABLE =
  'US GB CA CH AT BE BG HR CY CZ DK EE FI FR DE GR HU IE IT LV LI LT LU MT NL NO PL PT RO SK SI ES SE';

/** The connected accounts of a platform in the US. Its controls take an account's id or its guest's. */
export class Connect {
  constructor(
    readonly recipients: Records<Recipient>,
    private readonly balance: Balance,
    private readonly webhooks: Webhooks,
    private readonly onboardingUrl: string,
  ) {}

  recipientOf(id: string): Recipient {
    const ofGuest = ({ account }: Recipient): boolean => account.metadata?.guestId === id;
    const recipient = this.recipients.get(id) ?? this.recipients.all().findLast(ofGuest);
    if (recipient) return recipient;
    throw stripeError(404, `No such account: ${id}`, { code: 'resource_missing' });
  }

  /** Oldest first. */
  transfers(): Transfer[] {
    const all = this.recipients.all().flatMap(({ transfers }) => transfers);
    return all.sort((a, b) => a.created - b.created);
  }

  events(): StripeEvent[] {
    return this.recipients.all().flatMap(({ events }) => events);
  }

  async open(input: AccountCreate): Promise<Recipient> {
    const { contact_email, display_name, metadata, identity } = input;
    if (!REACHABLE.split(' ').includes(identity.country)) {
      const message = `A platform in US cannot create connected accounts in ${identity.country}.`;
      throw stripeError(400, message, {
        code: 'cross_border_connected_account_creation_not_allowed',
      });
    }
    const id = `acct_${randomKey().slice(0, 16)}`;
    const account = { id, object: 'v2.core.account' as const, created: new Date().toISOString() };
    return this.save({
      account: { ...account, livemode: false, contact_email, display_name, metadata },
      country: identity.country,
      stage: 'unfinished',
      links: [],
      transfers: [],
      events: [],
    });
  }

  async link({ account, use_case }: AccountLinkCreate): Promise<object> {
    const recipient = this.recipientOf(account);
    const { refresh_url: refresh, return_url: back } = use_case.account_onboarding;
    const link = { token: randomKey(), expiresAtMs: Date.now() + LINK_MS, used: false };
    recipient.links.push({ ...link, refresh, back });
    await this.save(recipient);
    return {
      object: 'v2.core.account_link',
      account,
      use_case,
      livemode: false,
      created: new Date().toISOString(),
      expires_at: new Date(link.expiresAtMs).toISOString(),
      url: `${this.onboardingUrl}/${link.token}`,
    };
  }

  /** Moves an account on, as its holder's onboarding or Stripe's checks would. */
  async setStage(id: string, stage: Stage, legalName?: string): Promise<void> {
    const recipient = this.recipientOf(id);
    recipient.stage = stage;
    recipient.legalName = legalName ?? recipient.legalName;
    await this.save(recipient);
  }

  async transfer({ transfer_group, ...input }: TransferCreate): Promise<Transfer> {
    const recipient = this.recipientOf(input.destination);
    if (recipient.stage !== 'active') {
      throw stripeError(400, 'The destination account lacks the capability to take transfers.', {
        code: 'insufficient_capabilities_for_transfer',
      });
    }
    if (this.balance.available(input.currency) < input.amount) {
      throw stripeError(400, 'Your Stripe account has insufficient available funds.', {
        code: 'balance_insufficient',
      });
    }
    const transfer: Transfer = {
      ...input,
      id: `tr_${randomKey()}`,
      object: 'transfer',
      created: nowSeconds(),
      livemode: false,
      transfer_group: transfer_group ?? null,
      amount_reversed: 0,
      reversed: false,
    };
    recipient.transfers.push(transfer);
    const { amount, currency } = transfer;
    await this.balance.add({ type: 'transfer', amount: -amount, currency, source: transfer });
    // A call to the API does not wait for its webhook.
    void this.webhooks.send([await this.emit(recipient, 'transfer.created', transfer)]);
    return transfer;
  }

  /** Reverses an account's latest transfer, by default all that is left, as the dashboard does. */
  async reverse(id: string, amount?: number): Promise<void> {
    const recipient = this.recipientOf(id);
    const transfer = recipient.transfers.at(-1);
    const left = transfer ? transfer.amount - transfer.amount_reversed : 0;
    amount ??= left;
    if (!transfer || amount < 1 || amount > left)
      throw stripeError(400, `Only ${left} is left to reverse.`);
    transfer.amount_reversed += amount;
    transfer.reversed = amount === left;
    const { currency } = transfer;
    const source = {
      id: `trr_${randomKey()}`,
      object: 'transfer_reversal',
      transfer: transfer.id,
      amount,
      currency,
    };
    await this.balance.add({ type: 'transfer_refund', amount, currency, source });
    await this.webhooks.send([await this.emit(recipient, 'transfer.reversed', transfer)]);
  }

  async save(recipient: Recipient): Promise<Recipient> {
    await this.recipients.set(recipient.account.id, recipient);
    return recipient;
  }

  private async emit(to: Recipient, type: StripeEvent['type'], of: Transfer): Promise<StripeEvent> {
    const head = { id: `evt_${randomKey()}`, object: 'event' as const, created: nowSeconds() };
    const event = { ...head, livemode: false, type, data: { object: structuredClone(of) } };
    to.events.push(event);
    await this.save(to);
    return event;
  }
}
