import type { PlannedGuest } from '#shared/contracts/payouts';
import { pickedTerms, type Picks } from '#shared/payout-plan';
import type { App } from './app';

type Identified = { id: string };

/** A guest's row on the payouts page, once the stream is drained. */
export async function dueOf(app: App, { id }: Identified) {
  await app.idle();
  const { due } = await (await app.owner()).api('GET /api/admin/payouts');
  return due.find(({ guest }) => guest.id === id);
}

/** The body that the app sends to pay everyone who is owed, with these picks. */
export async function batchFor(app: App, picks: Partial<Picks> = {}) {
  await app.idle();
  const { guests } = await (await app.owner()).api('GET /api/admin/payouts/plan');
  const lineOf = ({ guest, shows }: PlannedGuest) => {
    const { id, starsCleared, clearedMillicents = 0, sharePercent = 100 } = guest;
    const terms = pickedTerms(shows, { includeFlagged: false, ...picks }, sharePercent);
    const seen = { ...terms.amount, starsCleared, clearedMillicents };
    return { id, seen, expectedAmountCents: terms.amountCents };
  };
  const byName = guests.toSorted((a, b) => a.guest.name.localeCompare(b.guest.name));
  return { ...picks, guests: byName.map(lineOf) };
}

export async function linkOf(app: App, { id }: Identified): Promise<{ key: string }> {
  const owner = await app.owner();
  return { key: (await owner.api('POST /api/admin/guests/{id}/link', { params: { id } })).key };
}

/** Turns Stripe Connect on, and takes a guest through its onboarding. Returns their link's key. */
export async function onboard(app: App, guest: Identified, { confirm = true } = {}) {
  const [owner, query] = [await app.owner(), await linkOf(app, guest)];
  await owner.api('PUT /api/admin/payouts/connect', { body: { enabled: true } });
  const body = { country: 'US', email: 'guest@example.com' };
  const { url } = await app.visitor().api('POST /api/guest/account', { query, body });
  const form = new URLSearchParams({ outcome: 'active', name: 'Augusta Ada King' });
  await app.fetch(url, { method: 'POST', body: form });

  const params = { id: guest.id };
  const accountId = (await owner.api('GET /api/admin/guests/{id}/account', { params })).account?.id;
  if (confirm && accountId)
    await owner.api('PUT /api/admin/guests/{id}/account', { params, body: { accountId } });
  return query;
}
