import { conflict, notFound } from '../base/refusal';
import { activity } from '../store/entities/activity';
import { guestSlot } from '../store/entities/guests';
import { payeeSlot, type Payee } from '../store/entities/payees';
import type { UserProfile } from '../store/entities/users';
import { read } from '../store/table';
import { atomically } from '../store/transaction';
import { assertReady, usable } from './payees';
import { readAccount, type AccountReading } from './stripe-accounts';

/** Reads a guest's account from Stripe, and stores its state. */
export async function refreshPayee(guestId: string): Promise<(Payee & AccountReading) | undefined> {
  const payee = usable(await read(payeeSlot(guestId)));
  if (!payee?.accountId) return payee;
  const reading = await readAccount(payee.accountId);
  if (reading.state !== payee.state) {
    await atomically(async (tx) => {
      const latest = await tx.read(payeeSlot(guestId));
      if (latest && latest.accountId === payee.accountId)
        tx.save(payeeSlot(guestId), { ...latest, state: reading.state });
    });
  }
  return { ...payee, ...reading };
}

/** Whoever holds a guest's link can open an account, so an admin vouches for the one that they saw. */
export async function confirmAccount(
  admin: UserProfile,
  guestId: string,
  accountId: string,
): Promise<void> {
  await refreshPayee(guestId);
  await atomically(async (tx) => {
    const [guest, stored] = await tx.readAll([guestSlot(guestId), payeeSlot(guestId)]);
    if (!guest) throw notFound('That guest');
    if (stored?.accountId !== accountId)
      throw conflict('account_changed', `That is not ${guest.name}'s account now. Look again.`);
    const payee = assertReady(guest.name, usable(stored));
    if (payee.confirmed) return;
    tx.save(payeeSlot(guestId), { ...payee, confirmed: true });
    tx.add(
      activity(admin, 'money', `Confirmed ${guest.name}'s Stripe account ${accountId}`, {
        about: [guest],
      }),
    );
  });
}
