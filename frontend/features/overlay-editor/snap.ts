import type { Box } from '#shared/contracts/overlay';
import type { Size } from '../../overlay/stage/use-size';

const REACH_PX = 5;
/** The frame, and its title-safe area. */
const FRAME_BOXES: Box[] = [
  { x: 0, y: 0, width: 1, height: 1 },
  { x: 0.05, y: 0.05, width: 0.9, height: 0.9 },
];

export interface Snapped {
  box: Box;
  /** The lines that it now touches, in fractions of the frame. */
  guides: { x?: number; y?: number };
}

/** Pulls a box onto the nearest edge or centre line. With `resizedFrom`, only the edges that moved. */
export function snap(box: Box, others: Box[], frame: Size, resizedFrom?: Box): Snapped {
  const result: Snapped = { box: { ...box }, guides: {} };
  for (const [start, length] of [
    ['x', 'width'],
    ['y', 'height'],
  ] as const) {
    const lineAt = (each: Box, share: number): number => each[start] + share * each[length];
    const lines = [...FRAME_BOXES, ...others].flatMap((each) =>
      [0, 0.5, 1].map((share) => lineAt(each, share)),
    );
    const hasMoved = (share: number): boolean =>
      Math.abs(lineAt(box, share) - lineAt(resizedFrom ?? box, share)) * frame[length] > 1;
    const [pull] = (resizedFrom ? [0, 1].filter(hasMoved) : [0.5, 0, 1])
      .flatMap((share) => lines.map((line) => ({ share, line, by: line - lineAt(box, share) })))
      .filter(({ by }) => Math.abs(by) * frame[length] <= REACH_PX)
      .sort((a, b) => Math.abs(a.by) - Math.abs(b.by));
    if (!pull) continue;
    result.guides[start] = pull.line;
    if (!resizedFrom || pull.share === 0) result.box[start] += pull.by;
    if (resizedFrom) result.box[length] += pull.share === 0 ? -pull.by : pull.by;
  }
  return result;
}
