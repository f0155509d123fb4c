import type { Item } from '../store/slot';

/**
 * A backfill: work on items that were stored before a release, which an upgrade on read cannot do,
 * such as filling an index. It runs beside traffic, after the release is live. So the release must
 * work before it has finished, and must itself write new items as the migration would leave them.
 */
export interface Migration {
  /** Its progress is stored under this, so it never changes. */
  id: string;
  /** What it does, for the operator: "Giving each guest a short link". */
  summary: string;
  /** It visits the items whose partition key starts with this name, such as `GUESTS`. */
  partition: string;
  /**
   * May meet an item twice, also twice at once, and the item may have changed since the scan. So
   * it reads what it changes again, inside `atomically`, and does nothing if the work is done.
   */
  migrate(item: Item): Promise<void>;
}
