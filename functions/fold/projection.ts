import type { AirRules } from '../air/air-rules';
import type { Screened } from '../air/screen';
import type { Entry } from '../store/entities/entries';
import type { FeedAlert } from '../store/entities/feed';
import type { FoldHead } from '../store/entities/fold-head';
import type { Lineup } from '../store/entities/shows';
import type { Key } from '../store/keys';
import type { AnyTallyKind } from '../store/tally';
import type { Transaction } from '../store/transaction';

/** An entry or a cue, as the projections get it. */
export interface FoldItem extends Screened {
  key: Key;
  /** Absent for a cue. */
  entry?: Entry;
}

/** One transaction of the fold, while the projections fill it. */
export interface Batch {
  items: FoldItem[];
  /** Those of the items that are entries. */
  entries: Entry[];
  tx: Transaction;
  /** The head to be written. `fold` is already this batch's number; change the rest in place. */
  head: FoldHead;
  lineup: Lineup;
  airRules: AirRules;
  /** Alerts to push once the batch has committed. */
  alerts: FeedAlert[];
  reachedMilestone?: true;
  /** What follows its commit, while the next batch goes ahead. The fold may die before it. */
  afterwards?(): Promise<void>;
}

/** What a run of batches starts from. */
export type Outset = Pick<Batch, 'head' | 'airRules'>;

/** What an entry adds to one tally. */
export interface Addition<Count extends string = string> {
  id: string;
  showId?: string;
  counts: Partial<Record<Count, number>>;
}

/** Figures that were frozen at one fold, such as a round's result. */
export interface Snapshot {
  subject: string;
  foldNumber: number;
  stored: Record<string, number>;
  /** What an entry of its show adds to them, if it was folded by then. */
  sumsOf(entry: Entry): Record<string, number>;
}

/** What fills each batch. It may declare further writes, that follow from what `start` has read. */
export type Started =
  ((batch: Batch) => void) | { apply(batch: Batch): void; writes: Projection['writes'] };

/** Something that is derived from the ledger, and that the fold keeps up to date. */
export interface Projection {
  /**
   * A name for each table item, other than the head, that folding this may write. Items that give
   * the same name share that write. The size of a batch follows from these.
   */
  writes(item: FoldItem): string[];
  /**
   * Called once for a run of batches, after the head was read. What it reads of its own items is
   * safe to rest on: a fold that changes them also changes the head, which cancels this one.
   */
  start(items: FoldItem[], outset: Outset): Started | Promise<Started>;
  /** If it keeps tallies: the audit recomputes them from this. */
  tallies?: {
    kind: AnyTallyKind;
    additionsOf(entry: Entry): Addition[];
    /** Those that still lack what a committed batch adds to them. */
    behind?(): Promise<Pick<Addition, 'id' | 'showId'>[]>;
  };
  /** What was frozen of it in a show. The audit recomputes these too. */
  snapshots?(showId: string): Promise<Snapshot[]>;
}
