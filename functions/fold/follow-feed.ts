import { foldHeadSlot } from '../store/entities/fold-head';
import { saveHead } from '../store/fold-writes';
import type { Transaction } from '../store/transaction';

/**
 * Tells the fold whether any webhook wants gifts. The mark is on the head, which every fold reads
 * anyway, so a deployment without webhooks makes no call to find that out.
 */
export async function setFeedFollowed(tx: Transaction, feedFollowed: boolean): Promise<void> {
  const head = await tx.read(foldHeadSlot());
  if (Boolean(head.feedFollowed) !== feedFollowed) saveHead(tx, { ...head, feedFollowed });
}
