import { now } from '../base/ids';
import { logError } from '../base/log';
import { returnPayout } from '../ledger/return-payout';
import { fromStripeAmount } from '../payments/stripe-amounts';
import { connectSlot, payeeSlot } from '../store/entities/payees';
import { statementSlot } from '../store/entities/statements';
import { transferSlot, type Transfer } from '../store/entities/transfers';
import { readAll } from '../store/table';
import { atomically, type Transaction } from '../store/transaction';
import { isLive } from './payees';
import { findTransfer, sendOnce, type AtStripe } from './send-transfer';

/** Longer than the three calls of `sendOnce` can take, at 7 s each with the SDK's retry. */
const CLAIM_MS = 60_000;

/**
 * Takes the right to send a transfer, unless another call has it. With two senders, one could be
 * refused and return the stars just as the other succeeds.
 */
function claim(id: string): Promise<{ transfer?: Transfer; claimed: boolean }> {
  return atomically(async (tx) => {
    const transfer = await tx.read(transferSlot(id));
    if (transfer?.status !== 'sending' || (transfer.claimedUntil ?? '') > now())
      return { transfer, claimed: false };
    const claimedUntil = new Date(Date.now() + CLAIM_MS).toISOString();
    tx.save(transferSlot(id), { ...transfer, claimedUntil, dueAt: claimedUntil });
    return { transfer, claimed: true };
  });
}

async function consultStripe(transfer: Transfer, claimed: boolean): Promise<AtStripe> {
  const [{ enabled }, payee] = await readAll([connectSlot(), payeeSlot(transfer.guestId)]);
  const isWanted = enabled && payee?.confirmed && payee.accountId === transfer.accountId;
  if (claimed && isWanted) return sendOnce(transfer);

  const made = await findTransfer(transfer.id);
  if (made) return { state: 'made', made };
  const problem = 'Paying by Stripe, or this account, was withdrawn before the transfer was made.';
  return claimed ? { state: 'refused', problem } : { state: 'absent' };
}

/** Reversals only ever grow, so a reading of Stripe that has been overtaken changes nothing. */
function nextState(before: Transfer, found: AtStripe): Transfer {
  const { amountCents, currency, status } = before;
  const closed = { ...before, dueAt: undefined, claimedUntil: undefined };
  if (found.state === 'made' && status !== 'failed') {
    const reversedCents = fromStripeAmount(found.made.amount_reversed, currency);
    const returnedCents = Math.max(before.returnedCents, reversedCents);
    const outcome = returnedCents === amountCents ? 'reversed' : 'paid';
    return { ...closed, status: outcome, stripeId: found.made.id, returnedCents };
  }
  if (status !== 'sending') return closed;
  if (found.state !== 'refused') return before;
  return { ...closed, status: 'failed', returnedCents: amountCents, problem: found.problem };
}

async function book(tx: Transaction, before: Transfer, after: Transfer): Promise<void> {
  const { id, guestId, startedAt, status, stripeId, returnedCents, problem } = after;
  if (returnedCents !== before.returnedCents) {
    after.returns += 1;
    await returnPayout(tx, before, after);
  }
  tx.save(transferSlot(id), after);

  const slot = statementSlot({ id, guestId, paidAt: startedAt });
  const [statement, payee] = await tx.readAll([slot, payeeSlot(guestId)]);
  if (statement && status === 'failed') tx.remove(slot);
  else if (statement && status !== 'failed')
    tx.save(slot, { ...statement, transfer: { status, stripeId, returnedCents } });
  if (payee && before.status === 'sending' && payee.problem !== problem)
    tx.save(payeeSlot(guestId), { ...payee, problem });
}

/**
 * Makes a transfer that has not been made, and books its present state at Stripe. The admin's call,
 * Stripe's events and the sweep all call this, often at once.
 */
export async function settleTransfer(id: string): Promise<Transfer | undefined> {
  const { transfer, claimed } = await claim(id);
  if (!transfer) return undefined;
  if (transfer.livemode !== isLive()) throw new Error(`Transfer ${id} needs Stripe's other mode.`);
  const found = await consultStripe(transfer, claimed);

  return atomically(async (tx) => {
    const before = (await tx.read(transferSlot(id))) ?? transfer;
    if (before.status === 'failed' && found.state === 'made') {
      logError('Stripe has made a transfer that is booked as failed', {
        harm: 'payments-not-booked',
        transferId: id,
      });
    }
    const after = nextState(before, found);
    if (after !== before) await book(tx, before, after);
    return after;
  });
}
