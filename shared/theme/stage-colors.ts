import type { Theme } from '../contracts/appearance';
import { contrastRatio, darkensTrue, deepen, mix, readableOn } from './color';

const WHITE = '#ffffff';
const CHARCOAL = '#23262e';
/** Of white on a panel. It leaves room for gold, and for the softer type. */
const PANEL_CONTRAST = 9;
/** WCAG's for graphics. */
const ACCENT_CONTRAST = 3;

/** The first of the colours that keeps its hue under white text, darkened as far as that takes. */
export function darkSurface(colors: string[], minContrast: number): string {
  const color = colors.find(darkensTrue) ?? CHARCOAL;
  if (contrastRatio(color, WHITE) >= minContrast) return color;
  return readableOn(deepen(color), [WHITE], minContrast);
}

/**
 * The overlay's palette. Panels take the darker of the theme's two colours and trim takes the
 * other, each changed only if it would not be legible as it is.
 */
export function stageColors({
  primaryColor,
  secondaryColor,
}: Pick<Theme, 'primaryColor' | 'secondaryColor'>): Record<string, string> {
  const darkestFirst = [secondaryColor, primaryColor].sort(
    (a, b) => contrastRatio(b, WHITE) - contrastRatio(a, WHITE),
  );
  const panel = darkSurface(darkestFirst, PANEL_CONTRAST);
  const trim = darkestFirst.find(darkensTrue) === primaryColor ? secondaryColor : primaryColor;
  return {
    panel,
    ink: mix(panel, '#000000', 0.6),
    soft: mix(panel, WHITE, 0.84),
    // A fill that white type stands on, and that blends into the panel.
    brand: contrastRatio(trim, WHITE) >= 7 && trim !== panel ? trim : mix(panel, WHITE, 0.18),
    accent: readableOn(trim, [panel], ACCENT_CONTRAST),
  };
}
