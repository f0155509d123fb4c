import type { Controls } from '#shared/contracts/overlay';
import type { Source } from '../store/entities/overlay';

/** A source reports every 10 s. What it showed longer ago says nothing about its screen. */
const FRESH_MS = 15_000;

export function isWithdrawn(seq: number, { clearedThroughSeq, droppedSeqs }: Controls): boolean {
  return seq <= clearedThroughSeq || droppedSeqs.includes(seq);
}

/**
 * What a source shows, then what each further Skip would end. Its report may be a second behind
 * the controls, so whatever they have withdrawn since is left out.
 */
function lineOf({ progress, seenAt }: Source, controls: Controls): number[] {
  const { onAirSeq, nextSeqs = [] } = progress;
  if (!onAirSeq || Date.now() - Date.parse(seenAt) > FRESH_MS) return [];
  const line = controls.paused ? [onAirSeq] : [onAirSeq, ...nextSeqs];
  return line.filter((seq) => !isWithdrawn(seq, controls));
}

/**
 * Each source with its line, the oldest alert on any screen first. That is the one that staff see
 * and skip: a newer one may be yet to play on the source that is behind.
 */
export function screensOf(
  sources: Source[],
  controls: Controls,
): { source: Source; line: number[] }[] {
  const age = ({ line }: { line: number[] }): number => line[0] ?? Number.MAX_SAFE_INTEGER;
  return sources
    .map((source) => ({ source, line: lineOf(source, controls) }))
    .sort((a, b) => age(a) - age(b));
}
