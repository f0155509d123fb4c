import type { Airing } from '#shared/contracts/payments';
import { limits } from '#shared/limits';
import { giftEntryId } from '../ledger/order-entries';
import { alertsAfter } from '../store/entities/feed';
import { airingSlot, type AlertSearch, type Order } from '../store/entities/orders';
import { controlsSlot, listSources, type Source } from '../store/entities/overlay';
import { lineupSlot } from '../store/entities/shows';
import { take } from '../store/query';
import { overwrite, readAll } from '../store/table';

/** Reads on in the feed from where the last call stopped. */
async function searchOn(order: Order, search: AlertSearch): Promise<AlertSearch> {
  if (search.seq) return search;
  const alerts = await take(alertsAfter(search.throughSeq), limits.alertsPerRead);
  return {
    ...search,
    throughSeq: alerts.at(-1)?.seq ?? search.throughSeq,
    seq: alerts.find(({ id }) => id === giftEntryId(order.id))?.seq,
  };
}

function hasShown({ startedAfterSeq, progress }: Source, seq: number): boolean {
  const played = [[0, progress.cursor] as const, ...progress.played];
  return (
    seq > startedAfterSeq &&
    (progress.onAirSeq === seq || played.some(([first, last]) => first <= seq && seq <= last))
  );
}

/**
 * Whether an overlay has shown a paid tip's alert. Nothing here reads a ban or a moderator's
 * decision: a gift that will never air is "waiting", by the same steps as one that still may.
 */
export async function airingOf(order: Order): Promise<Airing | undefined> {
  if (order.paidAfterSeq === undefined) return undefined;
  const [[kept, { clearedThroughSeq, droppedSeqs }, lineup], sources] = await Promise.all([
    readAll([airingSlot(order.id), controlsSlot(), lineupSlot()]),
    listSources(),
  ]);
  if (kept?.aired) return 'aired';

  const before = kept ?? { throughSeq: order.paidAfterSeq, aired: false };
  const { seq = 0, ...search } = await searchOn(order, before);
  // An overlay also counts an alert as done with when staff have taken it out of the queue.
  const wasWithdrawn = seq <= clearedThroughSeq || droppedSeqs.includes(seq);
  const aired = !wasWithdrawn && sources.some((source) => hasShown(source, seq));
  if (aired || search.throughSeq !== before.throughSeq)
    await overwrite(airingSlot(order.id), { ...search, seq: seq || undefined, aired });
  if (aired) return 'aired';
  // Once another show has started, nothing of this one is waiting any more.
  return lineup.show && lineup.show.id !== order.sale.showId ? undefined : 'waiting';
}
