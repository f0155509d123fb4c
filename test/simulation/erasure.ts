import { placesWith } from '../erasure';
import type { Stage } from './month';
import type { Operation } from './world';

/** An erasure reads the whole table, which would take up most of a long run. */
export const hasErasure = (month: number): boolean => [0, 1, 2, 8, 32].includes(month);

/** Erases the viewer who last left the cast. Their gifts may still be waiting, or be refunded later. */
export const eraseViewer: Operation = async (world, _dice, cast) => {
  const viewer = world.viewers.findLast((each) => !cast.includes(each));
  if (!viewer) return 0;
  world.air.erased.add(viewer.id);
  await world.must(world.owner, 'POST /api/admin/users/{id}/erase', { params: { id: viewer.id } });
  return 1;
};

export async function compareErasures({ app, world }: Stage): Promise<void> {
  const words = world.viewers.filter(({ id }) => world.air.erased.has(id)).map(({ word }) => word);
  if (words.length === 0) return;
  for (const place of await placesWith(app, new RegExp(words.join('|'))))
    world.problems.push(`An erased viewer is still in ${place}.`);
}
