import { latestMessages, type FeedAlert } from '../store/entities/feed';
import type { AirRules } from './air-rules';

/** A guest's messages, newest first, held to today's filter and bans as well as those of their day. */
export async function* airedMessages(
  guestId: string,
  airRules: AirRules,
  beforeSeq?: number,
): AsyncGenerator<FeedAlert> {
  for await (const alert of latestMessages(guestId, beforeSeq)) {
    if (!airRules.isBanned(alert.senderId)) yield airRules.masked(alert);
  }
}
