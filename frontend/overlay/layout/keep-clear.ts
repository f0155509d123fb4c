import type { Box } from '#shared/contracts/overlay';
import { boxAt, grown, overlap, type Boxes, type Frame } from './geometry';

const GAP = 10;
const EDGE = 16;
const NARROW_SLACK = 200;
/** Below this share of its width or height, a part is of no use. */
const SMALLEST = 0.2;
/** A part would rather move this far than lose half of its area. */
const PIXELS_FOR_HALF = 1_500;

function holds(outer: Box, inner: Box): boolean {
  return (
    outer.x <= inner.x &&
    outer.y <= inner.y &&
    outer.x + outer.width >= inner.x + inner.width &&
    outer.y + outer.height >= inner.y + inner.height
  );
}

/** What is left of a room on each side of a box in it. The four pieces overlap at the corners. */
function around(room: Box, { x, y, width, height }: Box): Box[] {
  return [
    { ...room, width: x - room.x },
    { ...room, height: y - room.y },
    { ...room, x: x + width, width: room.x + room.width - x - width },
    { ...room, y: y + height, height: room.y + room.height - y - height },
  ].filter((piece) => piece.width > GAP && piece.height > GAP);
}

/** Every largest empty rectangle, as in the MaxRects method of bin packing. */
function freeRooms({ width, height }: Frame, taken: Box[]): Box[] {
  let rooms = [grown(boxAt(0, 0, width, height), -EDGE)];
  for (const box of taken.map((each) => grown(each, GAP))) {
    rooms = rooms
      .flatMap((room) => (overlap(room, box) ? around(room, box) : room))
      .filter((room, at, all) =>
        all.every((other, index) => !holds(other, room) || (holds(room, other) && at <= index)),
      );
  }
  return rooms;
}

/** The free box that is most like the wish in size and place. In a full frame, the wish itself. */
function nearest(wish: Box, rooms: Box[], keepsShape: boolean): Box {
  let [best, lowestCost] = [wish, Infinity];
  for (const room of rooms) {
    const across = Math.min(1, room.width / wish.width);
    const down = Math.min(1, room.height / wish.height);
    const scale = Math.min(across, down);
    const width = wish.width * (keepsShape ? scale : across);
    const height = wish.height * (keepsShape ? scale : down);
    const centred = [
      wish.x + (wish.width - width) / 2,
      wish.y + (wish.height - height) / 2,
    ] as const;
    const slack = room.width - width;
    // In a narrow gap, as between two faces, a part keeps the same distance from both sides.
    const isGap = room.x > EDGE && slack < NARROW_SLACK;
    const x = room.x + (isGap ? slack / 2 : Math.max(0, Math.min(centred[0] - room.x, slack)));
    const y = Math.max(room.y, Math.min(centred[1], room.y + room.height - height));
    const halvings = Math.log2((wish.width * wish.height) / (width * height));
    const cost = halvings * PIXELS_FOR_HALF + Math.hypot(x - centred[0], y - centred[1]);
    if (scale >= SMALLEST && cost < lowestCost)
      [best, lowestCost] = [boxAt(x, y, width, height), cost];
  }
  return best;
}

/** Gives each part, in order, the box that it wishes for, or else the nearest that is free. */
export function keepClear(wishes: [string, Box][], obstacles: Box[], frame: Frame): Boxes {
  const taken = [...obstacles];
  const boxes: Boxes = {};
  for (const [name, wish] of wishes) {
    const isFree = !taken.some((box) => overlap(box, wish));
    // The alert lane lays itself out in a box of any shape.
    taken.push(
      (boxes[name] = isFree ? wish : nearest(wish, freeRooms(frame, taken), name !== 'alert')),
    );
  }
  return boxes;
}
