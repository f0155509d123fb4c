import { config } from '../base/config';
import { conflict, notFound, type Refusal } from '../base/refusal';
import { activity } from '../store/entities/activity';
import { guestSlot } from '../store/entities/guests';
import { connectSlot, payeeSlot, type Payee } from '../store/entities/payees';
import type { UserProfile } from '../store/entities/users';
import { atomically } from '../store/transaction';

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

const UNREADY = {
  unfinished: 'has not finished setting up their Stripe account',
  pending: 'has an account that Stripe is still checking',
  unsupported: 'is in a country that Stripe cannot pay from yours. Pay them by hand',
  rejected: 'has an account that Stripe has rejected or closed. Pay them by hand',
};

export function assertReady(name: string, payee: Payee | undefined): Payee & { accountId: string } {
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

/** The account itself, and any money in it, stays at Stripe. */
export function forgetAccount(admin: UserProfile, guestId: string): Promise<void> {
  return atomically(async (tx) => {
    const [guest, payee] = await tx.readAll([guestSlot(guestId), payeeSlot(guestId)]);
    if (!guest) throw notFound('That guest');
    if (!payee) return;
    tx.remove(payeeSlot(guestId));
    tx.add(
      activity(admin, 'money', `Stopped using ${guest.name}'s Stripe account`, { about: [guest] }),
    );
  });
}
