import type { AirRules } from '../../air/air-rules';
import type { Entry } from '../../store/entities/entries';
import { ERASED_VIEWER } from '../../store/entities/erasures';
import { listBacklogs } from '../../store/entities/supporter-backlog';
import { supporterTallies, type SupporterName } from '../../store/entities/tallies';
import { keyText } from '../../store/keys';
import { readAll } from '../../store/table';
import type { Addition, Batch, FoldItem, Outset, Projection } from '../projection';
import { backlogWrite, clearBacklog, clearBacklogs, tallyWrites } from '../supporter-writes';
import { mergeAdditions } from '../tally-projection';

/** More than the overlay shows, so that a ban leaves no gap in its list until the next fold. */
const LEADERS_KEPT = 10;
/** More than this would not fit in one batch with their gifts. */
const MOST_WITHOUT_BACKLOG = 44;

type Change = Addition<'stars'> & { named?: SupporterName };

interface Standing {
  id: string;
  showId?: string;
  stars: number;
  named?: SupporterName;
}

/** Supporters by the text of their tally's key, as of the last batch. */
type Known = Map<string, Standing>;

function additionsOf({ showId, earning, note }: Entry): Change[] {
  if (!showId || !earning?.supporterId) return [];
  const named = note && { name: note.name, senderId: note.senderId, aired: false };
  return [{ id: earning.supporterId, showId, counts: { stars: earning.stars }, named }];
}

/**
 * An entry adds stars. An alert on air adds none, but lets the overlay list its name. A gift can air
 * after its sender was erased, and what then stands for their name is not listed.
 */
function changesOf({ entry, airs }: FoldItem): Change[] {
  const aired = airs.flatMap(({ supporter, name, senderId }) =>
    supporter && senderId && name !== ERASED_VIEWER
      ? { ...supporter, counts: {}, named: { name, senderId, aired: true } }
      : [],
  );
  return [...(entry ? additionsOf(entry) : []), ...aired];
}

/** A name that has been on air gives way only to another that has. */
function laterName(
  { isBanned }: AirRules,
  before?: SupporterName,
  after?: SupporterName,
): SupporterName | undefined {
  if (!before?.aired) return after ?? before;
  if (!after?.aired) return before;
  const namesakeId = [before.senderId, before.namesakeId].find(
    (id) => id !== after.senderId && !isBanned(id),
  );
  return namesakeId ? { ...after, namesakeId } : after;
}

type Place = Pick<Change, 'id' | 'showId'>;

const slotOf = ({ id, showId }: Place) => supporterTallies.slot(id, showId);
const keyOf = (place: Place): string => keyText(slotOf(place).key);

function apply(batch: Batch, known: Known, isRush: boolean): void {
  const { items, tx, head, airRules } = batch;
  const changes = items.flatMap(changesOf);
  for (const change of changes) {
    const { id, showId, counts } = change;
    const { stars = 0, named } = known.get(keyOf(change)) ?? {};
    known.set(keyOf(change), {
      id,
      showId,
      stars: stars + (counts.stars ?? 0),
      named: laterName(airRules, named, change.named),
    });
  }
  const backlog = {
    foldNumber: head.fold,
    changes: [...mergeAdditions(supporterTallies, changes)].map(
      ([text, { id, showId, counts }]) => ({
        id,
        showId,
        stars: counts.stars ?? 0,
        named: known.get(text)?.named,
      }),
    ),
  };
  head.hasBacklog = isRush || undefined;
  if (!isRush) tx.add(...tallyWrites(backlog));
  else if (changes.length > 0) {
    tx.add(backlogWrite(backlog));
    batch.afterwards = () => clearBacklog(backlog);
  }
  head.board.leaders = [...known.values()]
    .flatMap(({ id, showId, stars, named }) =>
      named?.aired && stars > 0 && showId === head.board.showId ? { ...named, id, stars } : [],
    )
    .sort((a, b) => b.stars - a.stars)
    .filter((leader) => !airRules.hidesSupporter(leader))
    .slice(0, LEADERS_KEPT);
}

/** Whether someone whom the head does not keep may now belong among its leaders. */
function hasVacancy(items: FoldItem[], { head: { board }, airRules }: Outset): boolean {
  if (items.some(({ reranks }) => reranks)) return true;
  const losing = items.flatMap(changesOf).filter(({ counts }) => (counts.stars ?? 0) < 0);
  return (
    board.leaders.length >= LEADERS_KEPT &&
    board.leaders.some(
      (leader) => airRules.hidesSupporter(leader) || losing.some(({ id }) => id === leader.id),
    )
  );
}

const supportersOf = (items: FoldItem[]): string[] => [
  ...new Set(items.flatMap(changesOf).map(keyOf)),
];

/** A backlog must fit in one transaction, which is sure only at one supporter for each item. */
function needsBacklog(items: FoldItem[]): boolean {
  return (
    supportersOf(items).length > MOST_WITHOUT_BACKLOG &&
    items.every((item) => supportersOf([item]).length <= 1)
  );
}

/** What each named sender gave in each show, and who leads in the live one. */
export const supporters: Projection = {
  tallies: {
    kind: supporterTallies,
    additionsOf,
    behind: async () => (await listBacklogs()).flatMap(({ changes }) => changes),
  },
  writes: () => [],
  async start(items, outset) {
    if (outset.head.hasBacklog) await clearBacklogs();
    const { leaders } = outset.head.board;
    const showId = outset.head.board.showId ?? undefined;
    const changes = items.flatMap(changesOf);
    const [changed, all] = await Promise.all([
      readAll(changes.map(slotOf)),
      // The only read of all of a show's supporters. It follows a leader's ban or refund.
      showId && hasVacancy(items, outset) ? supporterTallies.list(showId) : [],
    ]);
    const standing = (
      showId: string | undefined,
      { key, stars, about }: (typeof changed)[number],
    ): Standing => ({ id: key.sk, showId, stars, named: about.supporter });
    const standings = [
      ...leaders.map(({ id, stars, ...named }) => ({ id, showId, stars, named })),
      ...all.map((tally) => standing(showId, tally)),
      ...changed.map((tally, index) => standing(changes[index]?.showId, tally)),
    ];
    const known: Known = new Map(standings.map((each) => [keyOf(each), each]));
    const isRush = needsBacklog(items);
    return {
      writes: (item) => (isRush ? ['supporter backlog'] : supportersOf([item])),
      apply: (batch) => apply(batch, known, isRush),
    };
  },
};
