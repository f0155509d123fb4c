import pMap from 'p-map';
import { addUp } from '../base/add-up';
import type { Snapshot } from '../fold/projection';
import { projections } from '../fold/projections/index';
import type { Entry } from '../store/entities/entries';
import { listShows } from '../store/entities/shows';
import { keyText } from '../store/keys';
import type { AnyTallyKind } from '../store/tally';

export type Sums = Record<string, number | undefined>;

interface Check {
  subject: string;
  stored: Sums;
  /** The last fold whose entries `stored` holds. */
  foldNumber: number;
  expected: Sums;
}

interface TallyChecks {
  /** Adds an entry, which the fold of this number marked, to what each tally should hold. */
  count(entry: Entry, foldNumber: number): void;
  checks(): Check[];
}

/** Reads every tally of every projection, for the audit to compare with the ledger. */
export async function readTallyChecks(headFoldNumber: number): Promise<TallyChecks> {
  const kept = projections.flatMap(({ tallies }) => tallies ?? []);
  const checks = new Map<string, Check>();

  function checkOf(kind: AnyTallyKind, id: string, showId?: string): Check {
    // Tallies of a bundle share their item's key.
    const key = `${keyText(kind.slot(id, showId).key)}\n${id}`;
    const subject = `${kind.subject} ${id}${showId ? ` in show ${showId}` : ''}`;
    const check = checks.get(key) ?? {
      subject,
      stored: {},
      foldNumber: headFoldNumber,
      expected: {},
    };
    checks.set(key, check);
    return check;
  }

  async function readKind(kind: AnyTallyKind, showId?: string): Promise<void> {
    for (const tally of await kind.list(showId)) {
      const check = checkOf(kind, tally.key.sk, showId);
      check.stored = Object.fromEntries(
        kind.counts.map((name) => [name, Reflect.get(tally, name)]),
      );
      check.foldNumber = Math.max(headFoldNumber, tally.foldNumber);
    }
  }

  const shows = await listShows();
  const unchecked = new Set<Check>();
  for (const { kind, behind } of kept)
    for (const { id, showId } of (await behind?.()) ?? []) unchecked.add(checkOf(kind, id, showId));
  for (const { kind } of kept) {
    if (kind.perShow) await pMap(shows, ({ id }) => readKind(kind, id), { concurrency: 8 });
    else await readKind(kind);
  }

  const frozen = new Map<string | undefined, (Snapshot & Check)[]>();
  async function readSnapshots({ id }: { id: string }): Promise<void> {
    const snapshots = await pMap(projections, (projection) => projection.snapshots?.(id) ?? []);
    frozen.set(
      id,
      snapshots.flat().map((snapshot) => ({ ...snapshot, expected: {} })),
    );
  }
  await pMap(shows, readSnapshots, { concurrency: 8 });

  return {
    count(entry, foldNumber) {
      for (const check of frozen.get(entry.showId) ?? []) {
        if (foldNumber <= check.foldNumber)
          check.expected = addUp(check.expected, check.sumsOf(entry));
      }
      for (const { kind, additionsOf } of kept) {
        for (const { id, showId, counts } of additionsOf(entry)) {
          const check = checkOf(kind, id, showId);
          if (foldNumber <= check.foldNumber) check.expected = addUp(check.expected, counts);
        }
      }
    },
    checks: () =>
      [...checks.values(), ...[...frozen.values()].flat()].filter((check) => !unchecked.has(check)),
  };
}
