import { audit } from '#functions/ledger/audit';
import type { World } from './world';

type Books = ReturnType<World['model']['books']>;
type Differ = (what: string, found: number | undefined, expected: number | undefined) => void;

async function compareGuests(
  { owner, model, guestIds, problems }: World,
  books: Books,
  differ: Differ,
): Promise<void> {
  for (const { guest, stars, valueMillicents } of (await owner.api('GET /api/admin/payouts')).due) {
    differ(`Stars owed to guest ${guest.id}`, stars, books.owed.get(guest.id) ?? 0);
    // A write-off does not say what value it cleared.
    if (guest.id === guestIds[0]) continue;
    const paid = model.clearings.filter(({ guestId }) => guestId === guest.id);
    const paidCents = paid.reduce((sum, { statement }) => sum + (statement?.valueCents ?? 0), 0);
    const roundedAway = (books.earnedValue.get(guest.id) ?? 0) - valueMillicents - paidCents * 1000;
    if (roundedAway < 0 || roundedAway > paid.length * 1000) {
      problems.push(`Guest ${guest.id}: ${roundedAway} millicents were neither paid nor are owed.`);
    }
  }
}

async function compareFeed(world: World, books: Books, differ: Differ): Promise<void> {
  const { key } = await world.owner.api('GET /api/admin/overlay');
  const unplayed = new Map(books.alerts);
  let seq = 0;
  for (let more = true; more;) {
    const page = await world.owner.api('GET /api/overlay/alerts', { query: { key, after: seq } });
    for (const alert of page.alerts) {
      // A tip's entries are named after its order.
      const [id = ''] = alert.id.split('-');
      differ('An alert number', alert.seq, ++seq);
      differ(`The stars of alert ${alert.seq}`, alert.stars, unplayed.get(id));
      unplayed.delete(id);
    }
    ({ more } = page);
  }
  differ('Gifts with no alert', unplayed.size, 0);
}

async function compareOutsideTips({ owner, model }: World, differ: Differ): Promise<void> {
  const [{ id = '' } = {}] = (await owner.api('GET /api/admin/shows')).shows;
  const { report } = await owner.api('GET /api/admin/shows/{id}/report', { params: { id } });
  const standing = model.outsideTips.filter(({ voided }) => !voided);
  const stars = standing.reduce((sum, tip) => sum + tip.stars, 0);
  differ('Outside tips', report.totals.outside.tips, standing.length);
  differ('The stars of outside tips', report.totals.outside.stars, stars);
}

/** Adds to the world's problems every way in which the product's books differ from the model's. */
export async function compare(world: World): Promise<void> {
  const { problems, owner } = world;
  const books = world.model.books();
  const differ: Differ = (what, found, expected) => {
    if (found !== expected)
      problems.push(`${what}: the product has ${found}, the model ${expected}.`);
  };

  for (const { id, honest, caller } of world.viewers) {
    const { stars } = (await caller.api('GET /api/users/me')).user;
    differ(`Wallet ${id}`, stars, books.wallets.get(id) ?? 0);
    if (honest && stars < 0) problems.push(`Wallet ${id} was overdrawn to ${stars}.`);
  }
  const { allTime } = await owner.api('GET /api/admin/shows');
  for (const name of ['paidCents', 'reversedCents', 'paidOutCents'] as const)
    differ(name, allTime[name], books.card[name]);

  await compareGuests(world, books, differ);
  await compareFeed(world, books, differ);
  await compareOutsideTips(world, differ);
  problems.push(...(await audit()).problems.map(({ message }) => `The audit says: ${message}`));
}
