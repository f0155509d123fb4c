import type { Language } from '#shared/languages';
import { config } from '../base/config';
import { now, randomKey } from '../base/ids';
import { assertRetry, type Attempt } from '../base/attempt';
import { askStripe } from '../services/stripe';
import { assertCurrency, lockCurrency } from '../settings/currency-lock';
import { uncount } from '../store/entities/counters';
import { orderSlot, type Order, type Sale } from '../store/entities/orders';
import { contentSlot, rulesSlot } from '../store/entities/settings';
import { stripeRefusalSlot } from '../store/entities/stripe-refusal';
import { discard, readAll } from '../store/table';
import { atomically } from '../store/transaction';
import { countCheckout } from './checkout-limit';
import { checkoutWords } from './checkout-words';
import { closeReplacedOrder, type Buyer } from './replace-order';
import { createSession, type SessionTerms } from './session';

const OPENING = 'open a checkout';

interface Call {
  attempt: Attempt;
  body: { replaces?: string; language?: Language };
}

export interface Payer extends Buyer {
  /** Whose unpaid checkouts this one counts among. */
  senderId: string;
  addressId: string;
  email?: string | null;
}

/** What Stripe's page shows, apart from the amount. */
type Presentation = Pick<SessionTerms, 'name' | 'locale' | 'email'>;

function termsOf(orderId: string, sale: Sale, presentation: Presentation): SessionTerms {
  const { amountCents, currency, kind } = sale;
  const page = config.appUrl() + (kind === 'tip' ? '/guest-donate' : '/store');
  return { orderId, amountCents, currency, page, ...presentation };
}

async function createOrder(
  attempt: Attempt,
  sale: Sale,
  counters: string[],
  presentation: Presentation,
): Promise<Order> {
  const terms = termsOf(attempt.id, sale, presentation);
  const order: Order = {
    id: attempt.id,
    fingerprint: attempt.fingerprint,
    createdAt: now(),
    dueAt: now(),
    sale,
    secret: sale.kind === 'tip' ? randomKey() : undefined,
    counters,
    ...(await askStripe(OPENING, (stripe) => createSession(stripe, terms))),
    livemode: config.stripeMode() === 'live',
    status: 'open',
    processing: false,
    refundedCents: 0,
    chargedBackCents: 0,
    reversals: 0,
  };
  return atomically(async (tx) => {
    const [twin] = await tx.readAll([orderSlot(order.id), rulesSlot()]);
    if (twin) return twin;
    // The currency may have changed while Stripe was asked.
    assertCurrency(await lockCurrency(tx), sale.currency);
    return tx.save(orderSlot(order.id), order);
  });
}

/**
 * Opens a checkout, once for each attempt. Its address is revealed only after the order is stored,
 * so nobody can pay without an order, and a failure at Stripe leaves the attempt's key unused.
 */
export async function openCheckout(
  { attempt, body }: Call,
  payer: Payer,
  freezeSale: () => Promise<Sale>,
): Promise<{ orderId: string; url: string; secret?: string }> {
  const [known, { latest: refusal }, { stars }] = await readAll([
    orderSlot(attempt.id),
    stripeRefusalSlot(),
    contentSlot(),
  ]);
  let order = known;
  if (!order) {
    // First, as "you have already paid" matters more than anything wrong with the new sale.
    if (body.replaces) await closeReplacedOrder(body.replaces, payer);
    const sale = await freezeSale();
    const counters = await countCheckout(payer.senderId, payer.addressId);
    try {
      order = await createOrder(attempt, sale, counters, {
        ...checkoutWords(sale, body.language, stars),
        email: payer.email ?? undefined,
      });
    } finally {
      // Stripe failed, or a twin of this attempt stored its order first.
      if (order?.counters !== counters) await uncount(counters);
    }
    // Checkouts open again. That says nothing of whether a smaller amount would be taken.
    if (refusal?.action === OPENING && refusal.code !== 'amount_too_small')
      await discard(stripeRefusalSlot());
  }
  assertRetry(attempt, order.fingerprint);
  return { orderId: order.id, url: order.url, secret: order.secret };
}
