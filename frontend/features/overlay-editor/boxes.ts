import type { Box } from '#shared/contracts/overlay';

export const MIN_SIZE = 0.03;

function within(value: number, min: number, max: number): number {
  return Math.round(Math.min(max, Math.max(min, value)) * 10_000) / 10_000;
}

/** The nearest box that lies inside the frame and is large enough to grab. */
export function keepInFrame(box: Box): Box {
  const width = within(box.width, MIN_SIZE, 1);
  const height = within(box.height, MIN_SIZE, 1);
  return { x: within(box.x, 0, 1 - width), y: within(box.y, 0, 1 - height), width, height };
}

export function nudged(box: Box, change: Partial<Box>): Box {
  const { x = 0, y = 0, width = 0, height = 0 } = change;
  return keepInFrame({
    x: box.x + x,
    y: box.y + y,
    width: box.width + width,
    height: box.height + height,
  });
}
