import type { Guest } from '#shared/contracts/guests';
import type { LedgerLine } from '#shared/contracts/ledger-line';
import type { App, Person } from './app';

export async function balanceOf(person: Person): Promise<number> {
  return (await person.api('GET /api/users/me')).user.stars;
}

/** A guest as an admin sees them, once the stream is drained. Deleted guests too. */
export async function guestNow(app: App, { id }: { id: string }): Promise<Guest> {
  await app.idle();
  const owner = await app.owner();
  return (await owner.api('GET /api/guest-history/{id}/history', { params: { id } })).guest;
}

/** Newest first. */
export async function ledgerOf(app: App): Promise<LedgerLine[]> {
  await app.idle();
  return (await (await app.owner()).api('GET /api/stars/admin/transactions/export')).transactions;
}

export async function auditProblems(app: App): Promise<string[] | undefined> {
  await app.idle();
  const { problems } = await (await app.owner()).api('GET /api/admin/audit');
  return problems?.map(({ message }) => message);
}

export function give(from: Person, to: { id: string }, stars: number, more: object = {}) {
  return from.api('POST /api/stars/send', { body: { guestId: to.id, stars, ...more } });
}

export function statusCounts(outcomes: { status: number }[]): Record<number, number> {
  const counts: Record<number, number> = {};
  for (const { status } of outcomes) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

export function times<T>(count: number, make: (index: number) => Promise<T>): Promise<T[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => make(index)));
}
