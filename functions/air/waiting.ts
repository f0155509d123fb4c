import type { Controls } from '#shared/contracts/overlay';
import type { Source } from '../store/entities/overlay';
import { isConnected } from './sources';

type Played = Pick<Source['progress'], 'cursor' | 'played' | 'onAirSeq'>;

const NOTHING: Played = { cursor: 0, played: [], onAirSeq: null };

/** Counted from the newest alert's number, as a closed source cannot report what came since. */
export function waitingAfter(progress: Played, controls: Controls, lastSeq: number): number {
  const singles = [progress.onAirSeq ?? 0, ...controls.droppedSeqs];
  const done = [...progress.played, ...singles.map((seq) => [seq, seq] as const)];
  let throughSeq = Math.max(progress.cursor, controls.clearedThroughSeq);
  let waiting = 0;
  for (const [first, last] of done.sort(([a], [b]) => a - b)) {
    waiting += Math.max(0, Math.min(first - 1, lastSeq) - throughSeq);
    throughSeq = Math.max(throughSeq, first - 1, last);
  }
  return waiting + Math.max(0, lastSeq - throughSeq);
}

/**
 * Alerts yet to play: on the connected source that is furthest behind, or else on the last one
 * seen. If there has been none, no alert has played.
 */
export function countWaiting(sources: Source[], controls: Controls, lastSeq: number): number {
  const connected = sources.filter(isConnected).map(({ progress }) => progress);
  const [latest] = sources.toSorted((a, b) => b.seenAt.localeCompare(a.seenAt));
  const counted = connected.length > 0 ? connected : [latest?.progress ?? NOTHING];
  return Math.max(...counted.map((progress) => waitingAfter(progress, controls, lastSeq)));
}
