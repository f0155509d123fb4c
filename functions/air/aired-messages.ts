import { latestMessages, type FeedAlert } from '../store/entities/feed';
import type { Standards } from './standards';

/** A guest's messages, newest first, held to today's filter and bans as well as those of their day. */
export async function* airedMessages(
  guestId: string,
  standards: Standards,
  beforeSeq?: number,
): AsyncGenerator<FeedAlert> {
  for await (const alert of latestMessages(guestId, beforeSeq)) {
    if (!standards.isBanned(alert.senderId)) yield standards.masked(alert);
  }
}
