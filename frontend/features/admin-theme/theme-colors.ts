import type { Theme } from '#shared/contracts/appearance';
import { defaultDarkTheme, defaultTheme } from '#shared/defaults';
import { contrastRatio, MIN_TEXT_CONTRAST } from '#shared/theme/color';

export const colorLabels = {
  primaryColor: 'Primary',
  secondaryColor: 'Secondary',
  backgroundColor: 'Background',
  paperColor: 'Paper',
  textColor: 'Text',
  labelColor: 'Label',
  labelHoverColor: 'Label hover',
  labelActiveColor: 'Label active',
  labelDisabledColor: 'Label disabled',
};

export type ColorName = keyof typeof colorLabels;
export type Colors = Pick<Theme, ColorName>;

export const colorNames = Object.keys(colorLabels) as ColorName[];

export function mapColors(colorOf: (name: ColorName) => string): Colors {
  return Object.fromEntries(colorNames.map((name) => [name, colorOf(name)])) as Colors;
}

export function defaultColors(darkMode: boolean): Colors {
  return mapColors((name) => (darkMode ? defaultDarkTheme : defaultTheme)[name]);
}

/** WCAG's minimum for shapes such as buttons. Text in these colours is adjusted by itself. */
const MIN_SHAPE_CONTRAST = 3;

/** WCAG exempts disabled controls. */
const minimums: [ColorName, number][] = [
  ['textColor', MIN_TEXT_CONTRAST],
  ['labelColor', MIN_TEXT_CONTRAST],
  ['labelHoverColor', MIN_TEXT_CONTRAST],
  ['primaryColor', MIN_SHAPE_CONTRAST],
];

/** A sentence for each colour that does not stand out from what it is drawn on. */
export function contrastProblems(colors: Colors): string[] {
  return minimums.flatMap(([ink, minimum]) =>
    (['backgroundColor', 'paperColor'] as const).flatMap((surface) => {
      // Rounded down, so that a ratio that fails never reads as one that passes.
      const ratio = Math.floor(contrastRatio(colors[ink], colors[surface]) * 10) / 10;
      const pair = `${colorLabels[ink]} on ${colorLabels[surface].toLowerCase()}`;
      return ratio < minimum ? `${pair} is ${ratio}:1, and needs ${minimum}:1.` : [];
    }),
  );
}

/** Whether the page's surfaces are dark, which the dark mode switch should agree with. */
export function looksDark({ paperColor }: Colors): boolean {
  return contrastRatio(paperColor, '#ffffff') > contrastRatio(paperColor, '#000000');
}
