import type { Language } from '#shared/languages';
import { limits } from '#shared/limits';
import { logError } from '../base/log';
import { badInput, conflict, Refusal } from '../base/refusal';
import { counterFor, tryCount } from '../store/entities/counters';
import type { GuestProfile } from '../store/entities/guests';
import { connectSlot, payeeSlot, type Payee } from '../store/entities/payees';
import { read, readAll } from '../store/table';
import { atomically } from '../store/transaction';
import { refreshPayee } from './check-payee';
import { connectOff, isLive, usable } from './payees';
import { onboardingUrl, openAccount } from './stripe-accounts';

const HOUR_MS = 3_600_000;
const COUNTRY_REFUSALS = [
  'cross_border_connected_account_creation_not_allowed',
  'capability_not_available_in_country',
  'country_unsupported',
];

interface Application {
  country?: string;
  email?: string | null;
  language?: Language;
}

/** A link needs no sign-in, so it may spend only so many of the calls that Stripe allows the show. */
function mayAskStripe(guestId: string): Promise<boolean> {
  return tryCount(counterFor(`account#${guestId}`, HOUR_MS).name, limits.accountCallsPerHour);
}

export async function ownAccount(
  guestId: string,
): Promise<{ enabled: boolean; account: Payee | null }> {
  const [{ enabled }, stored] = await readAll([connectSlot(), payeeSlot(guestId)]);
  const payee = enabled ? usable(stored) : undefined;
  if (!payee?.accountId || !(await mayAskStripe(guestId)))
    return { enabled, account: payee ?? null };
  // While Stripe cannot be asked, the last reading serves.
  const fresh = await refreshPayee(guestId).catch((error: unknown) =>
    error instanceof Refusal ? payee : Promise.reject(error),
  );
  return { enabled, account: fresh ?? null };
}

/** Stores a guest's new account, unless another call has been quicker. Returns the one that counts. */
function keepAccount(guestId: string, payee: Payee): Promise<Payee> {
  return atomically(async (tx) => {
    const first = usable(await tx.read(payeeSlot(guestId)));
    return first && first.state !== 'unsupported' ? first : tx.save(payeeSlot(guestId), payee);
  });
}

async function newAccount(guest: GuestProfile, application: Application): Promise<Payee> {
  const { country, email, language } = application;
  if (!country || !email)
    throw badInput('Give your country and your email address.').with({ reason: 'account_details' });
  const payee = { livemode: isLive(), country, confirmed: false };
  try {
    const applicant = { guestId: guest.id, name: guest.name, email, country, language };
    const accountId = await openAccount(applicant);
    return await keepAccount(guest.id, { ...payee, accountId, state: 'unfinished' });
  } catch (error) {
    const code = error instanceof Refusal && error.params?.stripeCode;
    if (!COUNTRY_REFUSALS.includes(String(code))) throw error;
    await keepAccount(guest.id, { ...payee, state: 'unsupported' });
    throw conflict(
      'account_unsupported',
      'Stripe cannot pay you in that country from this show. The show will pay you directly.',
    );
  }
}

async function linkFor(guest: GuestProfile, application: Application): Promise<string> {
  const known = await refreshPayee(guest.id);
  const { accountId, state } =
    known && known.state !== 'unsupported' ? known : await newAccount(guest, application);
  if (!accountId || state === 'ready' || state === 'rejected')
    throw conflict('account_done', 'There is nothing more to set up here.');

  // The link lets its holder change where the money goes, so an admin must look again afterwards.
  await atomically(async (tx) => {
    const payee = await tx.read(payeeSlot(guest.id));
    if (payee?.confirmed) tx.save(payeeSlot(guest.id), { ...payee, confirmed: false });
  });
  return onboardingUrl(accountId);
}

/** Opens the guest's account at Stripe if they have none, and returns where they fill it in. */
export async function startOnboarding(
  guest: GuestProfile,
  application: Application,
): Promise<string> {
  if (!(await read(connectSlot())).enabled) throw connectOff();
  if (!(await mayAskStripe(guest.id)))
    throw conflict('account_tries', 'That was too many tries. Please try again in an hour.');
  return linkFor(guest, application).catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.code !== 'connect_refused') throw error;
    // Stripe's words are about the show's own account, and are not for a guest.
    logError('A guest could not be onboarded', { cause: error.message });
    throw conflict(
      'connect_refused',
      "Stripe could not set this up. Please tell the show's producer.",
    );
  });
}
