import type { Box } from '#shared/contracts/overlay';
import { cameraTiles, faceIn } from './cameras';
import { boxAt, type Frame } from './geometry';
import type { Cards, Plan } from './plan';

const MARGIN = 24;
const GAP = 10;
/** With less than this between a chin and its nameplate, no part could use the room. */
const USEFUL_ROOM = 110;

function cardUnder(tile: Box, cards: Cards, floor: number): Box {
  const face = faceIn(tile);
  const chin = face.y + face.height + GAP;
  const bottom = tile.y + tile.height - GAP;
  const [wide, tall] = cards.slim ? [420, 56] : cards.withCodes ? [480, 140] : [400, 108];
  const width = Math.min(wide, tile.width - 4 * GAP);
  const height = Math.min(tall, bottom - chin, tile.height * (cards.slim ? 0.13 : 0.3));
  const lowest = Math.min(bottom - GAP, floor) - height;
  const y = lowest - chin < USEFUL_ROOM ? chin : lowest;
  return boxAt(tile.x + (tile.width - width) / 2, y, width, height);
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
    : centred(bottom - 104, Math.min(1_400, right - MARGIN), 104);
  const [qrWidth, qrHeight] = showsAddress ? [400, 150] : [160, 187];
  const strap = Math.min(760, right - MARGIN);

  return {
    faces: tiles.map(faceIn),
    cards: tiles.map((tile) => cardUnder(tile, cards, alert.y - GAP)),
    parts: {
      alert,
      qr: boxAt(right - qrWidth, MARGIN, qrWidth, qrHeight),
      round: centred(isTall ? 190 : MARGIN, strap, 110),
      pinned: centred(height / 2 - 55, strap, 110),
      poll: boxAt(right - 380, height / 2 - 150, 380, 300),
      goal: boxAt(MARGIN, MARGIN, 440, 72),
      combos: boxAt(MARGIN, height / 2 - 110, 320, 220),
      logo: boxAt(MARGIN, MARGIN + 72 + GAP, 120, 80),
      supporters: boxAt(MARGIN, 200, 280, 200),
    },
  };
}
