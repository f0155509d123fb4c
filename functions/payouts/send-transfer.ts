import type Stripe from 'stripe';
import { Refusal } from '../base/refusal';
import { toStripeAmount } from '../payments/stripe-amounts';
import type { Transfer } from '../store/entities/transfers';
import { askConnect } from './stripe-accounts';

/** What Stripe has of a transfer: it was made, it can never be, or it has not been so far. */
export type AtStripe =
  | { state: 'made'; made: Stripe.Transfer }
  | { state: 'refused'; problem: string }
  | { state: 'absent' };

const PROBLEMS: Record<string, string> = {
  balance_insufficient:
    "Your available Stripe balance is too low. Wait for payments to become available or add funds, and set Stripe's payouts to your bank to manual.",
  insufficient_capabilities_for_transfer: "The guest's Stripe account cannot take transfers yet.",
  transfers_not_allowed: "Stripe cannot send money from your country to the guest's. Pay by hand.",
};

export async function findTransfer(id: string): Promise<Stripe.Transfer | undefined> {
  const { data } = await askConnect('list transfers', (stripe) =>
    stripe.transfers.list({ transfer_group: id, limit: 1 }),
  );
  return data[0];
}

/**
 * The guard against paying twice, and the only place where a transfer is made. Stripe's idempotency
 * key covers a request that is still on its way, but is forgotten after a day. The transfer's group
 * lasts, so it is looked up first.
 */
export async function sendOnce(transfer: Transfer): Promise<AtStripe> {
  const { id, guestId, accountId, amountCents, currency } = transfer;
  const earlier = await findTransfer(id);
  if (earlier) return { state: 'made', made: earlier };

  try {
    const made = await askConnect('make the transfer', (stripe) =>
      stripe.transfers.create(
        {
          amount: toStripeAmount(amountCents, currency),
          currency,
          destination: accountId,
          transfer_group: id,
          metadata: { transferId: id, guestId },
        },
        { idempotencyKey: `transfer-${id}` },
      ),
    );
    return { state: 'made', made };
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'connect_refused') throw error;
    // The SDK repeats a request whose reply is lost, and this may be the answer to the repeat.
    const made = await findTransfer(id);
    if (made) return { state: 'made', made };
    return {
      state: 'refused',
      problem: PROBLEMS[String(error.params?.stripeCode)] ?? error.message,
    };
  }
}
