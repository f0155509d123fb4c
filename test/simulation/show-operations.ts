import { cutShort } from './contest-model';
import type { World } from './world';

export const MILESTONES = [1_000, 6_000, 15_000, 40_000];

async function draft(world: World): Promise<string> {
  const { owner, guestIds, air } = world;
  const body = { title: `Show ${air.shows.length + 1}`, guestIds, planOf: air.shows.at(-1)?.id };
  const { id } = (await world.must(owner, 'POST /api/admin/shows', { body })).show;
  for (const stars of body.planOf ? [] : MILESTONES) {
    await world.must(owner, 'PUT /api/admin/shows/{id}/plan/{itemId}', {
      params: { id, itemId: String(stars) },
      body: { kind: 'milestone', stars, label: 'An encore' },
    });
  }
  return id;
}

/** Ends the live show, with whatever is on its way or waiting, and goes live with the next. */
export function nextShow(world: World): Promise<number> {
  const { owner, air, contests } = world;
  return world.inTurn('directing', async () => {
    const id = await draft(world);
    const askedMs = Date.now();
    await world.must(owner, 'POST /api/shows/end', { body: { showId: air.shows.at(-1)?.id } });
    for (const contest of [...contests.rounds, ...contests.polls]) cutShort(contest, askedMs);

    air.showsAskedFor++;
    await world.must(owner, 'POST /api/admin/shows/{id}/start', { params: { id } });
    const { controls } = await world.must(owner, 'GET /api/monitor/air');
    air.shows.push({ id, afterSeq: controls.clearedThroughSeq, reachedAt: new Map() });
    return 2;
  });
}
