import { feedSlot, messagesSlot, type UnnumberedAlert } from '../../store/entities/feed';
import type { Batch, Projection } from '../projection';

/** The guest who keeps this alert's message, if it has one. Replays and tests are not kept. */
function keeperOf({ kind, message, guestId }: UnnumberedAlert): string | [] {
  return (kind === 'gift' && message && guestId) || [];
}

function apply({ items, tx, head, airRules, alerts }: Batch): void {
  const firstSeq = head.lastSeq + 1;
  for (const { supporter, ...alert } of items.flatMap(({ airs }) => airs)) {
    alerts.push({ ...airRules.masked(alert), seq: ++head.lastSeq });
    if (alert.kind === 'test') head.lastTestSeq = head.lastSeq;
  }
  if (alerts.length > 0) tx.save(feedSlot(head.lastSeq), alerts);
  for (const guestId of new Set(alerts.flatMap(keeperOf))) {
    const messages = alerts.filter((alert) => keeperOf(alert) === guestId);
    tx.save(messagesSlot(guestId, firstSeq), messages);
  }
}

/** Masks and numbers what goes on air. A batch adds one item to the feed, and one for each guest. */
export const alerts: Projection = {
  writes: ({ airs }) =>
    airs.length > 0 ? ['feed', ...airs.flatMap(keeperOf).map((id) => `messages of ${id}`)] : [],
  start: () => apply,
};
