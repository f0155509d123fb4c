import type { Contest, Score } from '../store/entities/contests';
import { emit } from '../store/entities/outbox';
import type { Write } from '../store/transaction';
import { pollView, roundView } from './views';

// What webhooks are told. A rehearsal is none of their business.

export function startedEvent(contest: Contest): Write[] {
  const { kind, showId, rehearsal } = contest;
  if (rehearsal) return [];
  return kind === 'round'
    ? [emit({ type: 'round.started', data: { ...roundView(contest), showId } })]
    : [emit({ type: 'poll.opened', data: { ...pollView(contest), showId } })];
}

/** One that ends with no result was cancelled, at these scores. */
export function endedEvent(contest: Contest, scores?: Score[]): Write[] {
  const { kind, showId, rehearsal, result } = contest;
  if (rehearsal) return [];
  const ending = { showId, cancelled: !result };
  return kind === 'round'
    ? [emit({ type: 'round.ended', data: { ...roundView(contest, scores), ...ending } })]
    : [emit({ type: 'poll.closed', data: { ...pollView(contest, scores), ...ending } })];
}
