import type { Theme } from '#shared/contracts/appearance';

/** Far apart on a dark panel. None is gold, which marks the lead. */
const SPARES = [
  '#14c8c8',
  '#ff5c7a',
  '#3d8bff',
  '#ff8a3d',
  '#4cd964',
  '#b45cff',
  '#ff7ad9',
  '#b8c4d6',
];
/** Between two colours in RGB space, where black to white is 441. */
const LEAST_DISTANCE = 90;
const FIRST_PAIR_DISTANCE = 160;

const channelsOf = (hex: string): number[] =>
  [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16));

/** The same hue as a stage light: at full strength, and pale enough to read on a dark panel. */
function lit(hex: string): string {
  const channels = channelsOf(hex);
  const [least, most] = [Math.min(...channels), Math.max(...channels)];
  if (most - least < 24) return '#b8c4d6';
  const spread = channels.map((value) => 76 + ((value - least) / (most - least)) * 169);
  return `#${spread.map((value) => Math.round(value).toString(16)).join('')}`;
}

function distance(one: string, other: string): number {
  const others = channelsOf(other);
  return Math.hypot(...channelsOf(one).map((value, index) => value - (others[index] ?? 0)));
}

/** A colour for each side, by its index: the theme's own first, if they can be told apart. */
export function sideColors({ primaryColor, secondaryColor }: Theme): (index: number) => string {
  const colors: string[] = [];
  for (const color of [lit(primaryColor), lit(secondaryColor), ...SPARES]) {
    const least = colors.length === 1 ? FIRST_PAIR_DISTANCE : LEAST_DISTANCE;
    if (colors.every((taken) => distance(taken, color) >= least)) colors.push(color);
  }
  return (index) => colors[index % colors.length] as string;
}
