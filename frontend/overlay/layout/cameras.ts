import type { Box } from '#shared/contracts/overlay';
import { boxAt, type Frame } from './geometry';

/** Columns for 1 to 12 cameras, as video-call galleries lay them out. */
const LANDSCAPE_COLUMNS = [1, 2, 3, 2, 3, 3, 4, 4, 3, 4, 4, 4];
const PORTRAIT_COLUMNS = [1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3];

/** Equal tiles that fill the frame, in reading order. A short last row is centred. */
export function cameraTiles(count: number, frame: Frame): Box[] {
  const columns =
    (frame.width < frame.height ? PORTRAIT_COLUMNS : LANDSCAPE_COLUMNS)[count - 1] ?? 1;
  const width = frame.width / columns;
  const height = frame.height / Math.ceil(count / columns);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const missing = Math.max(0, (row + 1) * columns - count);
    return boxAt(((index % columns) + missing / 2) * width, row * height, width, height);
  });
}

/** Where a head is in a head-and-shoulders shot: centred, with the eyes a little above the middle. */
export function faceIn(tile: Box): Box {
  const height = 0.5 * Math.min(tile.height, 1.15 * tile.width);
  const width = 0.8 * height;
  return boxAt(
    tile.x + (tile.width - width) / 2,
    tile.y + 0.44 * tile.height - height / 2,
    width,
    height,
  );
}
