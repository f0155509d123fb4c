import { useEffect, useState, type ReactNode } from 'react';
import type { OverlayState } from '#shared/contracts/overlay';
import type * as Contests from './contests/index';
import { goalOf } from './standings';

let arrived: typeof Contests | undefined;

/** Fetches all that draws rounds, polls and milestones. A failure leaves their boxes empty. */
export async function fetchContestParts(): Promise<typeof Contests | undefined> {
  // Chained with `then`, the handler would be bundled inside Vite's own, which reports the loss.
  try {
    return (arrived = await import('./contests/index'));
  } catch {
    return undefined;
  }
}

interface Props {
  kind: 'round' | 'poll' | 'milestones';
  state: OverlayState;
  /** Drawn in the app, where nothing is celebrated. */
  still: boolean;
}

/** Not React's `lazy`, which holds back a first draw even when its script is already here. */
export function ContestPart({ kind, state, still }: Props): ReactNode {
  const [parts, setParts] = useState(arrived);
  useEffect(() => void fetchContestParts().then(setParts), []);
  if (!parts) return null;

  const { round, poll, milestones, rehearsedMilestone } = state;
  if (kind === 'round')
    return round && <parts.RoundPart key={round.id} round={round} cast={state} />;
  if (kind === 'poll') return poll && <parts.PollPart key={poll.id} poll={poll} />;
  return (
    <>
      <parts.Milestones milestones={milestones} targetStars={goalOf(state).targetStars} />
      {!still && <parts.Celebration milestones={milestones} rehearsed={rehearsedMilestone} />}
    </>
  );
}
