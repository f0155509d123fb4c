import type { Box } from '#shared/contracts/overlay';
import { cameraTiles, faceIn } from './cameras';
import { boxAt, type Boxes, type Frame } from './geometry';
import type { Cards, Plan } from './plan';

const MARGIN = 24;
const GAP = 10;
/** With less than this between a chin and its nameplate, no part could use the room. */
const USEFUL_ROOM = 130;

function cardUnder(tile: Box, cards: Cards, floor: number): Box {
  const face = faceIn(tile);
  const chin = face.y + face.height + GAP / 2;
  const bottom = tile.y + tile.height - GAP;
  const [wide, tall] = cards.slim
    ? [420, tile.height > 600 ? 56 : 44]
    : cards.withCodes
      ? [480, 140]
      : [400, 108];
  const width = Math.min(wide, tile.width - 4 * GAP);
  const height = Math.min(tall, bottom - chin, 0.3 * tile.height);
  const lowest = Math.min(bottom - GAP, floor) - height;
  const y = cards.count > 2 && lowest - chin < USEFUL_ROOM ? chin : Math.max(chin, lowest);
  return boxAt(tile.x + (tile.width - width) / 2, y, width, height);
}

/** The two wide parts: in the middle of a few cameras, or in the bands between the rows of many. */
function straps({ width, height }: Frame, cameras: number): Boxes {
  const strap = (x: number, y: number, across = 760): Box => boxAt(x, y, across, 110);
  const [centre, middle] = [width / 2 - 380, height / 2 - 55];
  if (cameras <= 4) return { round: strap(centre, MARGIN), pinned: strap(centre, middle) };
  const half = Math.min(760, width / 2 - MARGIN - GAP / 2);
  return width < height
    ? { round: strap(MARGIN, MARGIN, 620), pinned: strap(MARGIN, middle, 700) }
    : {
        round: strap((width - GAP) / 2 - half, middle, half),
        pinned: strap((width + GAP) / 2, middle, half),
      };
}

/** For cameras that fill the frame: a card under each face, and the parts along the edges. */
export function cameraPlan(frame: Frame, cards: Cards, showsAddress: boolean): Plan {
  const { width, height } = frame;
  const isTall = width < height;
  const [right, bottom] = [width - MARGIN, height - MARGIN];
  const tiles = cameraTiles(cards.count, frame);
  const centred = (y: number, across: number, down: number): Box =>
    boxAt((width - across) / 2, y, across, down);
  const alert = isTall
    ? centred(bottom - 170, right - MARGIN, 170)
    : centred(height - 114, Math.min(1_400, right - MARGIN), 98);
  // In one or two rows of cameras, the free room is upright. In three, it is flat.
  const isNarrow = !isTall && cards.count >= 3 && cards.count <= 8;
  const [qrWidth, qrHeight] = showsAddress ? (isNarrow ? [220, 260] : [400, 150]) : [160, 187];

  return {
    faces: tiles.map(faceIn),
    cards: tiles.map((tile) => cardUnder(tile, cards, alert.y - GAP)),
    parts: {
      alert,
      qr: boxAt(right - qrWidth, MARGIN, qrWidth, qrHeight),
      ...straps(frame, cards.count),
      poll: boxAt(right - 380, height / 2 - 150, 380, 300),
      goal: boxAt(MARGIN, MARGIN, 440, 72),
      combos: boxAt(MARGIN, height / 2 - 110, 320, 220),
      logo: boxAt(MARGIN, MARGIN + 72 + GAP, 120, 80),
      supporters: boxAt(MARGIN, 200, 280, 200),
    },
  };
}
