import type { Reply } from '#shared/contracts/index';
import { limits } from '#shared/limits';
import { readAirRules } from '../air/air-rules';
import { foldHeadSlot } from '../store/entities/fold-head';
import { lineupSlot } from '../store/entities/shows';
import { supporterTallies } from '../store/entities/tallies';
import { readAll } from '../store/table';

/** Tallies are in no order of size. Past this many, some are left unread, but never a leader. */
const MOST_READ = 4 * limits.creditNames;

/** Only names that an alert has carried, so one that waits for review or was rejected is not here. */
export async function readCredits(): Promise<Reply<'GET /api/overlay/credits'>> {
  const [lineup, { board }] = await readAll([lineupSlot(), foldHeadSlot()]);
  const show = lineup.show ?? lineup.last;
  if (!show) return { title: '', supporters: [], more: false };

  const leaders = board.showId === show.id ? board.leaders : [];
  const [airRules, some, leading] = await Promise.all([
    readAirRules(),
    supporterTallies.list(show.id, MOST_READ),
    readAll(leaders.map(({ id }) => supporterTallies.slot(id, show.id))),
  ]);
  const byId = new Map([...some, ...leading].map((tally) => [tally.key.sk, tally]));
  const supporters = [...byId.values()]
    .flatMap(({ stars, about: { supporter } }) =>
      supporter?.aired && stars > 0 && !airRules.hidesSupporter(supporter)
        ? { name: supporter.name, stars }
        : [],
    )
    .sort((a, b) => b.stars - a.stars || a.name.localeCompare(b.name));
  return {
    title: show.title,
    supporters: supporters
      .slice(0, limits.creditNames)
      .map(({ name, stars }) => ({ name: airRules.mask(name), stars })),
    more: supporters.length > limits.creditNames,
  };
}
