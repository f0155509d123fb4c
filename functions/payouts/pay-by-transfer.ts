import type { Statement } from '#shared/contracts/statements';
import { conflict, Refusal } from '../base/refusal';
import { clearStars, payoutId } from '../ledger/clear-stars';
import { connectSlot, payeeSlot } from '../store/entities/payees';
import { transferSlot } from '../store/entities/transfers';
import type { UserProfile } from '../store/entities/users';
import { read, readAll } from '../store/table';
import type { Transaction } from '../store/transaction';
import type { PayOne } from './pay-batch';
import { refreshPayee } from './check-payee';
import { connectOff, isLive, payableAccount } from './payees';
import { findTransfer } from './send-transfer';
import { settleTransfer } from './settle-transfer';

async function startTransfer(tx: Transaction, payout: Statement, currency: string): Promise<void> {
  const { id, guestId, guestName, amountCents, paidAt } = payout;
  const [{ enabled }, payee] = await tx.readAll([connectSlot(), payeeSlot(guestId)]);
  if (!enabled) throw connectOff();
  const accountId = payableAccount(guestName, payee);
  if (amountCents <= 0) throw conflict('nothing_owed', `${guestName} is due no money.`);
  tx.save(transferSlot(id), {
    id,
    guestId,
    accountId,
    startedAt: paidAt,
    currency,
    amountCents,
    livemode: isLive(),
    status: 'sending',
    returnedCents: 0,
    returns: 0,
    dueAt: paidAt,
  });
}

/** Clears a guest's stars, and only then asks Stripe, so that no crash can leave money unrecorded. */
export function payByTransfer(admin: UserProfile): PayOne {
  return async (attempt, guestId, request) => {
    const id = payoutId(attempt);
    const [{ enabled }, started] = await readAll([connectSlot(), transferSlot(id)]);
    // A key that may not list transfers could never tell whether one was made, so none is started.
    if (enabled && !started) await Promise.all([refreshPayee(guestId), findTransfer(id)]);

    const asked = { ...request, startTransfer };
    const { statement } = await clearStars(admin, attempt, guestId, 'payout', asked);
    // If Stripe does not answer, the transfer stays `sending`, and the sweep finishes it.
    const transfer = await settleTransfer(id).catch((error: unknown) =>
      error instanceof Refusal ? read(transferSlot(id)) : Promise.reject(error),
    );
    if (!transfer) return statement;
    const { status, stripeId, returnedCents, problem = '' } = transfer;
    if (status === 'failed') throw conflict('transfer_failed', problem);
    return { ...statement, transfer: { status, stripeId, returnedCents } };
  };
}
