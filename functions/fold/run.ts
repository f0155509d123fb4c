import { readAirRules, type AirRules } from '../air/air-rules';
import { readScreening, screen } from '../air/screen';
import { foldHeadSlot } from '../store/entities/fold-head';
import { banMarkSlot } from '../store/entities/moderation';
import { lineupSlot } from '../store/entities/shows';
import type { Unfolded } from '../store/entities/unfolded';
import { markFolded, saveHead } from '../store/fold-writes';
import { commitOnce, Transaction } from '../store/transaction';
import { planBatches } from './plan';
import type { Batch, FoldItem } from './projection';
import { projections } from './projections/index';

/**
 * Applies the projections to these entries and cues, each exactly once, and yields every batch that
 * has committed. If another fold gets in between, the batch in hand is cancelled and this throws.
 */
export async function* foldBatches(
  waiting: Unfolded[],
  readingRules: Promise<AirRules>,
): AsyncGenerator<Batch> {
  let tx = new Transaction();
  const [[first, lineup, { mark }], early] = await Promise.all([
    tx.readAll([foldHeadSlot(), lineupSlot(), banMarkSlot()]),
    readingRules,
  ]);
  // The batches hold the ban mark, so the bans must be no older than it.
  const airRules = early.banMark === mark ? early : await readAirRules();
  const screening = await readScreening(
    waiting.map(({ data }) => data),
    airRules,
    lineup,
  );
  const all = waiting.map(({ key, data }): FoldItem => ({
    key,
    entry: data.kind === 'cue' ? undefined : data,
    ...screen(data, screening),
  }));
  const versions = new Map(waiting.map(({ key, version }) => [key, version]));
  const started = await Promise.all(
    projections.map(async ({ start }) => start(all, { head: first, airRules })),
  );
  const appliers = started.map((each) => (typeof each === 'function' ? each : each.apply));
  const declaring = [...projections, ...started.filter((each) => typeof each !== 'function')];

  for (const { items, writes } of planBatches(all, declaring)) {
    const head = await tx.read(foldHeadSlot());
    head.fold += 1;
    const entries = items.flatMap(({ entry }) => entry ?? []);
    const batch: Batch = { items, entries, tx, head, lineup, airRules, alerts: [] };

    tx.add(...items.map(({ key }) => markFolded(key, head.fold, versions.get(key))));
    for (const apply of appliers) apply(batch);
    saveHead(tx, head);
    // This fails on the first gift, where DynamoDB's own limit would be met only in a rush.
    if (tx.writes.length > writes)
      throw new Error('A projection made a write that it did not declare.');

    await commitOnce(tx.writes);
    yield batch;
    tx = tx.next();
  }
}
