/** WCAG 2.2 AA, for text of ordinary size. */
export const MIN_TEXT_CONTRAST = 4.5;

const BLACK = '#000000';
const WHITE = '#ffffff';
const STEP = 0.04;

function channels(hex: string): number[] {
  return [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16));
}

function toHex(values: number[]): string {
  return `#${values.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = channels(hex)
    .map((channel) => channel / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The WCAG contrast of two `#rrggbb` colours, from 1 to 21. */
export function contrastRatio(one: string, other: string): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a, b) / Math.min(a, b);
}

/** `base` with a share (0 to 1) of `tint` stirred in. */
export function mix(base: string, tint: string, share: number): string {
  const tints = channels(tint);
  return toHex(channels(base).map((value, i) => value + ((tints[i] ?? 0) - value) * share));
}

/** The colour with most of its white taken out, so that a pastel darkens richly and not to grey. */
export function deepen(hex: string): string {
  const white = Math.min(...channels(hex)) * 0.75;
  return toHex(channels(hex).map((value) => value - white));
}

/** Whether the colour is still itself when dark. A bright red, orange or yellow turns maroon or brown. */
export function darkensTrue(hex: string): boolean {
  const [red = 0, green = 0, blue = 0] = channels(hex);
  const isWarm = red >= green * 0.9 && red - blue > 30 && blue - green < (red - green) * 0.3 + 1;
  return !isWarm || contrastRatio(hex, WHITE) >= 7;
}

/** Black or white, whichever reads better on the colour. One of them always passes AA. */
export function textOn(background: string): string {
  return contrastRatio(background, WHITE) >= contrastRatio(background, BLACK) ? WHITE : BLACK;
}

/** The colour, darkened or lightened just enough to stand out on each of the backgrounds. */
export function readableOn(
  color: string,
  backgrounds: [string, ...string[]],
  minContrast = MIN_TEXT_CONTRAST,
): string {
  const extreme = textOn(backgrounds[0]);
  for (let share = 0; share < 1; share += STEP) {
    const candidate = mix(color, extreme, share);
    if (backgrounds.every((under) => contrastRatio(candidate, under) >= minContrast)) {
      return candidate;
    }
  }
  return extreme;
}
