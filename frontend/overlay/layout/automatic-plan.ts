import type { Box } from '#shared/contracts/overlay';
import { boxAt, type Boxes, type Frame } from './geometry';
import type { Cards, Plan } from './plan';

const MARGIN = 44;
const GAP = 16;
const CARD = { width: 400, height: 108, narrowest: 2.9 };
const CARD_WITH_CODE = { width: 560, height: 164, narrowest: 2 };
const NAMEPLATE = { width: 420, height: 56, narrowest: 5 };
const QR = { width: 244, height: 286 };
const GOAL = { width: 620, height: 104 };
const SUPPORTERS = { width: 360, height: 260 };
const COMBOS = { width: 440, height: 312 };
const ALERT_WIDTH = 960;

/** Centred rows along the bottom edge, as few as keep the cards large. */
function guestRows(count: number, card: typeof CARD, width: number, height: number): Box[] {
  const room = { width: width - 2 * MARGIN, height: height * 0.32 };
  const options = Array.from({ length: count }, (_, index) => {
    const rows = index + 1;
    const columns = Math.ceil(count / rows);
    const gap = rows > 3 ? GAP / 2 : GAP;
    const cellWidth = (room.width + gap) / columns - gap;
    const cellHeight = (room.height + gap) / rows - gap;
    const cardHeight = Math.min(card.height, cellHeight, cellWidth / card.narrowest);
    const cardWidth = Math.min(cellWidth, (cardHeight * card.width) / card.height);
    // Each further row covers more of the picture, so it must earn its place.
    return { columns, gap, cardWidth, cardHeight, merit: cardHeight * 0.9 ** rows };
  });
  const [best] = options.toSorted((a, b) => b.merit - a.merit);
  if (!best) return [];

  const { columns, gap, cardWidth, cardHeight } = best;
  const rows = Math.ceil(count / columns);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const left = (width - inRow * (cardWidth + gap) + gap) / 2;
    return {
      x: left + (index % columns) * (cardWidth + gap),
      y: height - MARGIN + gap - (rows - row) * (cardHeight + gap),
      width: cardWidth,
      height: cardHeight,
    };
  });
}

/** The lanes and panels above the cards, whose top edge is at `floor`. */
function panels(width: number, floor: number, portrait: boolean): Boxes {
  const right = width - MARGIN;
  const belowGoal = MARGIN + GOAL.height + GAP;
  const belowQr = MARGIN + QR.height + GAP;
  const belowSupporters = belowGoal + SUPPORTERS.height + GAP;
  const besideCombos = MARGIN + COMBOS.width + GAP;
  const downToFloor = (x: number, y: number, across: number): Box => {
    return { x, y, width: across, height: floor - y };
  };
  const top = {
    qr: { ...QR, x: right - QR.width, y: MARGIN },
    goal: { ...GOAL, x: MARGIN, y: MARGIN },
    supporters: { ...SUPPORTERS, x: MARGIN, y: belowGoal },
  };

  if (portrait) {
    return {
      ...top,
      combos: { ...COMBOS, x: MARGIN, y: belowSupporters },
      alert: downToFloor(MARGIN, belowSupporters + COMBOS.height + GAP, right - MARGIN),
    };
  }
  const alertWidth = Math.min(ALERT_WIDTH, width - 2 * besideCombos);
  if (alertWidth < 0.9 * ALERT_WIDTH) {
    return {
      ...top,
      combos: downToFloor(MARGIN, Math.max(belowSupporters, floor - COMBOS.height), COMBOS.width),
      alert: downToFloor(besideCombos, belowQr, right - besideCombos),
    };
  }
  return {
    ...top,
    supporters: { ...SUPPORTERS, x: right - SUPPORTERS.width, y: belowQr },
    combos: downToFloor(MARGIN, floor - COMBOS.height, COMBOS.width),
    alert: downToFloor((width - alertWidth) / 2, belowGoal, alertWidth),
  };
}

/** For a picture of which nothing is known: cards along the bottom, and panels in the corners. */
export function automaticPlan({ width, height }: Frame, { count, slim, withCodes }: Cards): Plan {
  const card = slim ? NAMEPLATE : withCodes ? CARD_WITH_CODE : CARD;
  const cards = guestRows(count, card, width, height);
  const floor = (cards[0]?.y ?? height - MARGIN) - 2 * GAP;
  const { alert, ...others } = panels(width, floor, width / height < 0.65);
  const strap = (y: number): Box => boxAt((width - 760) / 2, y, 760, 110);
  const parts = {
    ...others,
    round: boxAt((width - 920) / 2, MARGIN, 920, 136),
    poll: boxAt(MARGIN, MARGIN + GOAL.height + GAP, 380, 300),
    pinned: strap(alert?.y ?? MARGIN),
    logo: boxAt(width - MARGIN - 200, floor - 110, 200, 110),
    // Last, as the lane is far taller than an alert and can give way to the rest.
    ...(alert && { alert }),
  };
  return { faces: [], cards, parts };
}
