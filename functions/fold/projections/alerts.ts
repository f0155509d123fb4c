import {
  feedSlot,
  keeperOf,
  messagesSlot,
  type KeptMessage,
  type UnnumberedAlert,
} from '../../store/entities/feed';
import { lineupSlot } from '../../store/entities/shows';
import type { Batch, Projection } from '../projection';

/** Who keeps this alert's message, if it has one. Replays and tests are not kept. */
function keepersOf(alert: UnnumberedAlert): string[] {
  return alert.kind === 'gift' && alert.message ? [keeperOf(alert)] : [];
}

function apply({ items, tx, head, airRules, alerts }: Batch): void {
  const messages: KeptMessage[] = [];
  for (const { airs, unaired } of items) {
    for (const { supporter, ...alert } of airs) {
      const numbered = { ...airRules.masked(alert), seq: ++head.lastSeq };
      alerts.push(numbered);
      messages.push(numbered);
      if (alert.kind === 'test') head.lastTestSeq = head.lastSeq;
    }
    for (const { supporter, ...alert } of unaired)
      messages.push({ ...airRules.masked(alert), seq: head.lastSeq, unaired: ++head.lastUnaired });
  }
  if (alerts.length > 0) {
    tx.save(feedSlot(head.lastSeq), alerts);
    // A show that starts meanwhile cancels this batch, whose alerts may belong to the one before.
    tx.hold(lineupSlot());
  }
  for (const keeper of new Set(messages.flatMap(keepersOf))) {
    const kept = messages.filter((message) => keepersOf(message).includes(keeper));
    if (kept[0]) tx.save(messagesSlot(keeper, kept[0]), kept);
  }
}

/** Masks and numbers what goes on air. A batch adds one item to the feed, and one for each keeper. */
export const alerts: Projection = {
  writes: ({ airs, unaired }) => [
    ...(airs.length > 0 ? ['feed', 'line-up'] : []),
    ...[...airs, ...unaired].flatMap(keepersOf).map((keeper) => `messages of ${keeper}`),
  ],
  start: () => apply,
};
