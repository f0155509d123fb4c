import { isDeepStrictEqual } from 'node:util';
import pMap from 'p-map';
import type Stripe from 'stripe';
import { now } from '../base/ids';
import { Refusal } from '../base/refusal';
import { bookFees } from '../ledger/book-fees';
import { idOf } from '../services/stripe';
import { walkLedger } from '../store/entities/entries';
import { feeBackfillSlot } from '../store/entities/fees';
import { orderSlot, paymentSlot } from '../store/entities/orders';
import { take } from '../store/query';
import { overwrite, read } from '../store/table';
import { atomically } from '../store/transaction';
import { feesOn, listBalancePage } from './stripe-fees';

/**
 * Stripe allows a quiet account 10,000 reads a month, so orders are not asked about one by one.
 * A page of its balance transactions gives a hundred fees for one read.
 */
const PAGES_PER_SWEEP = 5;
/** A delayed method's payment begins up to a few weeks before it is booked. */
const BEFORE_LEDGER_MS = 30 * 86_400_000;

async function bookFeeOf(move: Stripe.BalanceTransaction): Promise<void> {
  const { source } = move;
  if (typeof source === 'string' || (source?.object !== 'charge' && source?.object !== 'dispute'))
    return;
  // A charge also has a transaction that takes a failed payment back.
  if (source.object === 'charge' && move.amount <= 0) return;
  const paymentIntentId = idOf(source.payment_intent);
  const payment = paymentIntentId && (await read(paymentSlot(paymentIntentId)));
  if (!payment) return;

  await atomically(async (tx) => {
    const order = await tx.read(orderSlot(payment.orderId));
    if (!order) return;
    const after = await bookFees(tx, { ...order, paymentIntentId }, feesOn(move, source));
    if (!isDeepStrictEqual(order, after)) tx.save(orderSlot(order.id), after);
  });
}

function ifRefused(error: unknown): undefined {
  if (!(error instanceof Refusal && error.status === 409)) throw error;
}

/**
 * Books the fees of the orders that were paid before fees were, some pages in each sweep, and says
 * whether more is left. It saves its place after each page, and a page can be done twice.
 */
export async function backfillFees(deadlineMs: number): Promise<boolean> {
  const place = await read(feeBackfillSlot());
  if (place.finishedAt) return false;
  const [first] = await take(walkLedger({ oldestFirst: true, expected: 1 }), 1);
  if (!first) {
    await overwrite(feeBackfillSlot(), { finishedAt: now() });
    return false;
  }

  const created = { gte: Math.floor((Date.parse(first.at) - BEFORE_LEDGER_MS) / 1000) };
  let { after } = place;
  for (let pages = 0; pages < PAGES_PER_SWEEP && Date.now() < deadlineMs; pages++) {
    const page = await listBalancePage(created, after).catch(ifRefused);
    if (!page) {
      // The next day's try starts from the top, as the key will have missed new fees too.
      await overwrite(feeBackfillSlot(), {});
      return false;
    }
    await pMap(page.data, bookFeeOf, { concurrency: 4 });
    after = page.data.at(-1)?.id;
    await overwrite(feeBackfillSlot(), page.has_more ? { after } : { finishedAt: now() });
    if (!page.has_more) return false;
  }
  return true;
}
