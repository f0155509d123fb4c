import { useEffect, useState } from 'react';
import type { Milestone } from '#shared/contracts/contests';
import { serverNowMs } from '../../../base/server-clock';
import { stored } from '../../../base/stored';

/** milestones.css fades the banner out just before this. */
const CELEBRATION_MS = 7_000;
/** A source that was away for longer, or is new, lets it pass. It outlasts a lost push. */
const NEWS_MS = 90_000;
const REMEMBERED = 50;

// The sources in one OBS share their storage, and each has its own audience.
const address = new URLSearchParams(location.search);
const celebrated = stored<string[]>(
  'localStorage',
  `celebrated:${address.get('source')}:${address.get('scene')}`,
);
/** Read once, so that a twin source's note does not rob this one of its turn. */
const known = new Set(celebrated.read());

const keyOf = ({ id, reachedAt }: Milestone): string => `${id} ${reachedAt}`;

/** The milestone to celebrate now. Each gets one turn, also across a reload, lowest first. */
export function useCelebration(milestones: Milestone[]): Milestone | undefined {
  const [queue, setQueue] = useState<Milestone[]>([]);
  const news = milestones.filter(
    (step) =>
      step.reachedAt &&
      serverNowMs() - Date.parse(step.reachedAt) < NEWS_MS &&
      !known.has(keyOf(step)) &&
      !queue.some((queued) => keyOf(queued) === keyOf(step)),
  );
  if (news.length > 0) setQueue([...queue, ...news]);

  const [current] = queue;
  useEffect(() => {
    if (!current) return;
    celebrated.write([...known.add(keyOf(current))].slice(-REMEMBERED));
    const timer = setTimeout(() => setQueue((waiting) => waiting.slice(1)), CELEBRATION_MS);
    return () => clearTimeout(timer);
  }, [current]);
  return current;
}
