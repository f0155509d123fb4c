import { setTimeout as sleep } from 'node:timers/promises';
import { orderSlot } from '#functions/store/entities/orders';
import { readAll } from '#functions/store/table';
import { delayMs, storedOnlySince } from '../../../frontend/flows/checkout/order-polls';
import { App } from '../../../test/app';
import { range } from '../audience';
import { measured, ratio, short, type Figure } from '../figure';
import { scriptedCheckout } from '../scripted-checkout';
import { percentile, sum } from '../statistics';

/** Here one thread runs every function and stand-in, and cannot drive the whole rate. The limits shrink with it. */
const SCALE = 1 / 5;
const TIPS_PER_SECOND = 20 * SCALE;
const SECONDS = 30;
const TIPS = TIPS_PER_SECOND * SECONDS;
const ON_AIR_WITHIN_MS = 5_000;
/** https://docs.stripe.com/rate-limits */
const STRIPE_LIMITS = { ratePerSecond: 25 * SCALE, totalPerSecond: 100 * SCALE };
/** Assumed, as in the bill. The slower Stripe is, the more the webhook and the return page overlap. */
const STRIPE_LATENCY_MS = 400;
/** By default Stripe tells the fee after the payment. So soon after, it competes with the rush. */
const FEE_AFTER_MS = 3_000;
/** Return pages stay open until this long after the last checkout. */
const LINGER_MS = 10_000;

export async function measure(): Promise<Figure[]> {
  const app = new App();
  await app.start({ streamPollMs: 250 });
  const guest = await app.hostingGuest();
  await app.tip(guest.id);
  const overlay = await app.socket({ key: (await app.overlay()).key });
  const { stripe } = app.host;
  stripe.standing.pricing.cardFees = 'later';
  Object.assign(stripe.faults, { ...STRIPE_LIMITS, latencyMs: STRIPE_LATENCY_MS }).calls.clear();

  const airedMs = new Map<string, number>();
  overlay.onEvent((event) => {
    if (event.type === 'alerts')
      for (const { message } of event.alerts) airedMs.set(message, Date.now());
  });
  const startMs = Date.now();
  const endMs = startMs + SECONDS * 1000 + LINGER_MS;

  async function tip(
    number: number,
  ): Promise<{ orderId: string; message: string; paidMs: number }> {
    await sleep((number * 1000) / TIPS_PER_SECOND);
    const [visitor, message] = [app.visitor(), `Message ${number}`];
    const { orderId, secret } = await scriptedCheckout(visitor, guest.id, message);
    const paidMs = Date.now();
    await stripe.pay(orderId);
    const feeTold = sleep(FEE_AFTER_MS).then(() => stripe.postFee(orderId));

    const returnedMs = Date.now();
    for (let polls = 1; ; polls++) {
      const data = await visitor.api('GET /api/public/orders/{id}', {
        params: { id: orderId },
        query: { secret, storedOnly: storedOnlySince(returnedMs) },
      });
      const waitMs = delayMs({ data, polls });
      if (!waitMs || Date.now() + waitMs > endMs) break;
      await sleep(waitMs);
    }
    await feeTold;
    return { orderId, message, paidMs };
  }

  const tips = await Promise.all(range(TIPS).map(tip));
  await app.idle();
  await overlay.flush();
  const orders = await readAll(tips.map(({ orderId }) => orderSlot(orderId)));
  const waitsMs = tips.map(({ message, paidMs }) => (airedMs.get(message) ?? Infinity) - paidMs);
  const paidOverMs = Math.max(...tips.map(({ paidMs }) => paidMs)) - startMs;
  const { calls } = stripe.faults;
  const all = { target: { atLeast: TIPS } };

  return [
    measured('Tips paid a second', (TIPS / paidOverMs) * 1000, '/s', {
      detail: `rate and limits at ${SCALE} of the real ones`,
    }),
    measured('Tips that reached the overlay', airedMs.size, '', all),
    measured('Fees booked', orders.filter((each) => each?.cardFee !== undefined).length, '', all),
    ratio(
      'From paying to the overlay at p95, against 5 s',
      { subject: percentile(waitsMs, 0.95), baseline: ON_AIR_WITHIN_MS },
      'ms',
      { atMost: 1 },
    ),
    measured('Stripe calls a tip, refused ones included', sum([...calls.values()]) / TIPS, '', {
      detail: [...calls].map(([name, count]) => `${short(count / TIPS)} ${name}`).join(', '),
    }),
  ];
}
