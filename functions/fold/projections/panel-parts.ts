import { addUp } from '../../base/add-up';
import type { Entry } from '../../store/entities/entries';
import { panelTallies } from '../../store/entities/tallies';
import { saveBundle } from '../../store/fold-writes';
import { readAll } from '../../store/table';
import type { Addition, FoldItem, Projection } from '../projection';

function additionsOf({ kind, showId, earning }: Entry): Addition[] {
  const gifts = Number(kind === 'gift');
  return (earning?.parts ?? []).map(({ guestId, stars, valueMillicents }) => ({
    id: guestId,
    showId,
    counts: { stars, valueMillicents, gifts },
  }));
}

function showIdsOf(items: FoldItem[]): string[] {
  return [...new Set(items.flatMap(({ entry }) => (entry?.earning?.parts && entry.showId) || []))];
}

/**
 * What each guest got of a show's gifts to the whole panel. Such a gift already writes up to 50
 * guests' tallies of all time, so here it may take only one write.
 */
export const panelParts: Projection = {
  tallies: { kind: panelTallies, additionsOf },
  writes: (item) => showIdsOf([item]).map((showId) => `panel of ${showId}`),
  async start(all) {
    const showIds = showIdsOf(all);
    const stored = await readAll(showIds.map((showId) => panelTallies.bundleSlot(showId)));
    const bundles = new Map(showIds.map((showId, index) => [showId, stored[index]]));

    return ({ items, entries, tx, head }) => {
      const additions = entries.flatMap(additionsOf);
      for (const showId of showIdsOf(items)) {
        const bundle = bundles.get(showId) ?? {};
        for (const { id, counts } of additions.filter((each) => each.showId === showId))
          bundle[id] = addUp(bundle[id] ?? {}, counts);
        tx.add(saveBundle(panelTallies, showId, bundle, head.fold));
      }
    };
  },
};
