import { config } from '../base/config';
import { conflict, notFound, type Refusal } from '../base/refusal';
import { activity } from '../store/entities/activity';
import { guestSlot } from '../store/entities/guests';
import { connectSlot, payeeSlot, type Payee } from '../store/entities/payees';
import type { UserProfile } from '../store/entities/users';
import { read } from '../store/table';
import { atomically } from '../store/transaction';
import { readAccount, type AccountReading } from './stripe-accounts';

export const isLive = (): boolean => config.stripeMode() === 'live';

/** A guest's account, unless it was opened in Stripe's other mode. */
export function usable(payee: Payee | undefined): Payee | undefined {
  return payee?.livemode === isLive() ? payee : undefined;
}

export function connectOff(): Refusal {
  return conflict('connect_off', 'This show does not pay guests through Stripe.');
}

export function setConnect(admin: UserProfile, enabled: boolean): Promise<{ enabled: boolean }> {
  return atomically(async (tx) => {
    const before = await tx.read(connectSlot());
    if (before.enabled === enabled) return before;
    tx.add(activity(admin, 'money', `Turned paying guests by Stripe ${enabled ? 'on' : 'off'}`));
    return tx.save(connectSlot(), { ...before, enabled });
  });
}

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

const UNREADY = {
  unfinished: 'has not finished setting up their Stripe account',
  pending: 'has an account that Stripe is still checking',
  unsupported: 'is in a country that Stripe cannot pay from yours. Pay them by hand',
  rejected: 'has an account that Stripe has rejected or closed. Pay them by hand',
};

function assertReady(name: string, payee: Payee | undefined): Payee & { accountId: string } {
  if (payee && payee.state !== 'ready')
    throw conflict(`account_${payee.state}`, `${name} ${UNREADY[payee.state]}.`);
  if (!payee?.accountId) throw conflict('no_account', `${name} has no Stripe account yet.`);
  return { ...payee, accountId: payee.accountId };
}

/** The account to which a guest's money may go. */
export function payableAccount(name: string, stored: Payee | undefined): string {
  const { accountId, confirmed } = assertReady(name, usable(stored));
  if (confirmed) return accountId;
  throw conflict('account_unconfirmed', `An admin has yet to confirm ${name}'s Stripe account.`);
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
    tx.add(activity(admin, 'money', `Confirmed ${guest.name}'s Stripe account ${accountId}`));
  });
}

/** The account itself, and any money in it, stays at Stripe. */
export function forgetAccount(admin: UserProfile, guestId: string): Promise<void> {
  return atomically(async (tx) => {
    const [guest, payee] = await tx.readAll([guestSlot(guestId), payeeSlot(guestId)]);
    if (!guest) throw notFound('That guest');
    if (!payee) return;
    tx.remove(payeeSlot(guestId));
    tx.add(activity(admin, 'money', `Stopped using ${guest.name}'s Stripe account`));
  });
}
