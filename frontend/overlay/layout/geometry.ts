import type { Box } from '#shared/contracts/overlay';

export type Boxes = Record<string, Box>;
export type Frame = Pick<Box, 'width' | 'height'>;

/** Lengths in this folder are pixels of a frame whose shorter side has this many. */
const SHORT_SIDE = 1080;
/** Boxes that share an edge may cross it by a rounding error. */
const TOLERANCE = 1e-6;

export function frameOf(aspectRatio: number): Frame {
  const width = SHORT_SIDE * Math.max(1, aspectRatio);
  return { width, height: width / aspectRatio };
}

export function boxAt(x: number, y: number, width: number, height: number): Box {
  return { x, y, width, height };
}

export function scaled({ x, y, width, height }: Box, across: number, down: number): Box {
  return boxAt(x * across, y * down, width * across, height * down);
}

export function grown({ x, y, width, height }: Box, by: number): Box {
  return boxAt(x - by, y - by, width + 2 * by, height + 2 * by);
}

export function overlap(a: Box, b: Box): boolean {
  return (
    Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > TOLERANCE &&
    Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > TOLERANCE
  );
}
