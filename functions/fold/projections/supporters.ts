import type { Entry } from '../../store/entities/entries';
import { supporterTallies, type SupporterName } from '../../store/entities/tallies';
import { addToTally } from '../../store/fold-writes';
import { keyText } from '../../store/keys';
import { readAll } from '../../store/table';
import type { Addition, Batch, FoldItem, Projection } from '../projection';
import { mergeAdditions } from '../tally-projection';

/** More than the overlay shows, so that a ban or a refund leaves no gap in its list. */
const LEADERS_KEPT = 10;

type Change = Addition<'stars'> & { named?: SupporterName };

/** Supporters by the text of their tally's key, as of the last batch. */
type Known = Map<string, { stars: number; named?: SupporterName }>;

function additionsOf({ showId, earning, note }: Entry): Change[] {
  if (!showId || !earning?.supporterId) return [];
  const named = note && { name: note.name, senderId: note.senderId, aired: false };
  return [{ id: earning.supporterId, showId, counts: { stars: earning.stars }, named }];
}

/** An entry adds stars. An alert on air adds none, but lets the overlay list its name. */
function changesOf({ entry, airs }: FoldItem): Change[] {
  const aired = airs.flatMap(({ supporter, name, senderId }) =>
    supporter && senderId
      ? { ...supporter, counts: {}, named: { name, senderId, aired: true } }
      : [],
  );
  return [...(entry ? additionsOf(entry) : []), ...aired];
}

/** A name that has been on air gives way only to another that has. */
function laterName(before?: SupporterName, after?: SupporterName): SupporterName | undefined {
  return before?.aired && !after?.aired ? before : (after ?? before);
}

const slotOf = ({ id, showId }: Change) => supporterTallies.slot(id, showId);

function apply({ items, tx, head }: Batch, known: Known): void {
  const changes = items.flatMap(changesOf);
  for (const change of changes) {
    const key = keyText(slotOf(change).key);
    const { stars = 0, named } = known.get(key) ?? {};
    known.set(key, {
      stars: stars + (change.counts.stars ?? 0),
      named: laterName(named, change.named),
    });
  }

  const leaders = new Map(head.board.leaders.map((leader) => [leader.id, leader]));
  for (const [text, { id, showId, key, counts }] of mergeAdditions(supporterTallies, changes)) {
    const { stars = 0, named } = known.get(text) ?? {};
    tx.add(addToTally(supporterTallies, key, counts, head.fold, { supporter: named }));
    if (named?.aired && showId === head.board.showId) leaders.set(id, { ...named, id, stars });
  }
  head.board.leaders = [...leaders.values()]
    .filter(({ stars }) => stars > 0)
    .sort((a, b) => b.stars - a.stars)
    .slice(0, LEADERS_KEPT);
}

/** What each named sender gave in each show, and who leads in the live one. */
export const supporters: Projection = {
  tallies: { kind: supporterTallies, additionsOf },
  writes: (item) => changesOf(item).map((change) => keyText(slotOf(change).key)),
  async start(items) {
    const tallies = await readAll(items.flatMap(changesOf).map(slotOf));
    const known: Known = new Map(
      tallies.map(({ key, stars, about }) => [keyText(key), { stars, named: about.supporter }]),
    );
    return (batch) => apply(batch, known);
  },
};
