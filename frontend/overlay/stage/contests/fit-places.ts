import type { Size } from '../use-size';

export interface Places {
  /** How many sides are shown, from the leader down. */
  count: number;
  columns: number;
  rows: number;
  fontPx: number;
  /** The stars stand under the name, and not beside it. */
  isStacked: boolean;
}

/** The room that one place needs, in ems. */
const SHAPES = [
  { isStacked: false, width: 16, height: 1.9 },
  { isStacked: true, width: 10.5, height: 2.85 },
];
const PODIUM = 3;

function largest(count: number, room: Size): Places {
  const options = SHAPES.flatMap(({ isStacked, width, height }) =>
    Array.from({ length: count }, (_, index) => {
      const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
      const fontPx = Math.min(room.width / columns / width, room.height / rows / height);
      return { count, columns, rows, fontPx, isStacked };
    }),
  );
  return options.reduce((best, next) => (next.fontPx > best.fontPx ? next : best));
}

/** The grid with the most sides whose type is still legible. The first three are always in it. */
export function fitPlaces(sides: number, room: Size, leastFontPx: number): Places {
  for (let count = sides; ; count--) {
    const places = largest(count, room);
    if (places.fontPx >= leastFontPx || count <= PODIUM) return places;
  }
}
