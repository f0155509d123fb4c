import type { Statement } from '#shared/contracts/statements';
import { limits } from '#shared/limits';
import type { ClearedShow } from '../store/entities/entries';
import { showSlot } from '../store/entities/shows';
import { readAll } from '../store/table';

/** The shows as a statement names them. Those past the limit share one line with no name. */
export async function statementShows(cleared: ClearedShow[]): Promise<Statement['shows']> {
  const named = cleared.slice(0, limits.showsPerStatement).filter(({ showId }) => showId);
  const others = cleared.filter((show) => !named.includes(show));
  const shows = await readAll(named.map(({ showId }) => showSlot(showId)));
  const lineOf = (id: string, parts: ClearedShow[], at = -1) => ({
    id,
    title: shows[at]?.title ?? '',
    date: shows[at]?.startedAt ?? null,
    stars: parts.reduce((sum, { stars }) => sum + stars, 0),
    amountCents: parts.reduce((sum, { paidCents }) => sum + paidCents, 0),
  });
  const lines = named.map((show, at) => lineOf(show.showId, [show], at));
  return others.length > 0 ? [...lines, lineOf('', others)] : lines;
}
