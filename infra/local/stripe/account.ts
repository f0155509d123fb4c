import { randomInt } from 'node:crypto';
import { Faults } from '../faults';
import type { Records } from '../records';
import type { Balance } from './balance';
import type { Connect } from './connect';
import { nowSeconds, stripeError, type Checkout, type Session } from './objects';
import type { SessionCreate } from './parameters';
import { newAccount } from './standing';
import * as transitions from './transitions';
import type { Webhooks } from './webhooks';

/** The stand-in's Stripe account. Its controls take the app's order id or a session's id. */
export class StripeAccount {
  readonly faults = new Faults();
  standing = newAccount();

  constructor(
    readonly checkouts: Records<Checkout>,
    readonly balance: Balance,
    readonly connect: Connect,
    readonly webhooks: Webhooks,
    private readonly payPageUrl: string,
  ) {}

  async open(input: SessionCreate): Promise<Session> {
    const checkout = transitions.openCheckout(input, this.payPageUrl);
    checkout.pricing = structuredClone(this.standing.pricing);
    await this.checkouts.set(checkout.key, checkout);
    return checkout.session;
  }

  /** By the id of its session or payment intent. */
  find(id: string): Checkout | undefined {
    return this.checkouts.get(id.slice(id.lastIndexOf('_') + 1));
  }

  checkoutOf(id: string): Checkout {
    const isForOrder = ({ session }: Checkout): boolean =>
      session.client_reference_id === id || session.metadata?.orderId === id;
    const checkout = this.find(id) ?? this.checkouts.all().findLast(isForOrder);
    if (checkout) return checkout;
    throw stripeError(404, `There is no checkout for ${id}.`, { code: 'resource_missing' });
  }

  /** Stores a change, then sends its events. A call to the API does not `wait` for the webhook. */
  async change<Result>(
    id: string,
    move: (checkout: Checkout) => Result,
    wait = true,
  ): Promise<Result> {
    const checkout = this.checkoutOf(id);
    const eventsBefore = checkout.events.length;
    const result = structuredClone(move(checkout));
    const events = checkout.events.slice(eventsBefore);
    await this.checkouts.set(checkout.key, checkout);
    const sent = this.webhooks.send(events);
    if (wait) await sent;
    return result;
  }

  /** `email` is what the payer types, unless the checkout came with an address. */
  pay(id: string, { delayed = false, email = 'payer@example.com' } = {}): Promise<void> {
    return this.change(id, (checkout) => transitions.complete(checkout, delayed, email));
  }

  finishDelayed(id: string, outcome: 'succeeded' | 'failed'): Promise<void> {
    return this.change(id, (checkout) => transitions.finishDelayed(checkout, outcome));
  }

  /** Makes known the fee of a payment whose pricing said `later`. */
  postFee(id: string): Promise<void> {
    return this.change(id, transitions.postFee);
  }

  async expire(id: string): Promise<void> {
    await this.change(id, transitions.expire);
  }

  async expireOverdue(checkouts = this.checkouts.all()): Promise<void> {
    for (const { session } of checkouts) {
      if (session.status === 'open' && session.expires_at <= nowSeconds()) {
        await this.expire(session.id);
      }
    }
  }

  async refund(id: string, amountCents?: number): Promise<void> {
    await this.change(id, (checkout) => transitions.refund(checkout, amountCents));
  }

  failRefund(id: string): Promise<void> {
    return this.change(id, transitions.failRefund);
  }

  /** Opens or updates the dispute. Any status is taken, as Stripe may add new ones. */
  dispute(id: string, status: string, amountCents?: number): Promise<void> {
    return this.change(id, (checkout) => transitions.dispute(checkout, status, amountCents));
  }

  /** Prevents a dispute by repaying the cardholder, as Stripe's resolution rules do. */
  resolveDispute(id: string, amountCents?: number): Promise<void> {
    return this.change(id, (checkout) =>
      transitions.dispute(checkout, 'prevented', amountCents, true),
    );
  }

  /** Makes the session disagree with its order, in `amount_total`, `currency` or `livemode`. */
  tamper(id: string, members: Partial<Session>): Promise<void> {
    return this.change(id, ({ session }) => void Object.assign(session, members));
  }

  /** Delivers all of the order's events again, shuffled, and says how many. */
  async resend(id: string): Promise<number> {
    const left = [...this.checkoutOf(id).events];
    const shuffled = [...left].flatMap(() => left.splice(randomInt(left.length), 1));
    await this.webhooks.deliver(shuffled);
    return shuffled.length;
  }

  async clear(): Promise<void> {
    this.faults.clear();
    this.faults.calls.clear();
    this.standing = newAccount();
    this.webhooks.mode = 'on';
    this.webhooks.held.length = 0;
    await this.checkouts.clear();
    await this.balance.clear();
    await this.connect.recipients.clear();
  }
}
