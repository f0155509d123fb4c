import fc from 'fast-check';
import { defaultDarkTheme, defaultTheme } from '../defaults';
import { contrastRatio } from './color';
import { themeVariables } from './theme-variables';

const anyColor = fc
  .integer({ min: 0, max: 0xffffff })
  .map((value) => `#${value.toString(16).padStart(6, '0')}`);

test('contrast follows the WCAG formula', () => {
  expect(contrastRatio('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrastRatio('#ffffff', '#767676')).toBeCloseTo(4.54);
});

test('text stays readable whatever the primary and secondary colours are', () => {
  const pairs = [
    ['on-primary', 'primary'],
    ['on-primary', 'primary-hover'],
    ['primary-text', 'paper'],
    ['primary-text', 'background'],
    ['primary-text', 'primary-muted'],
    ['secondary-text', 'secondary-muted'],
    ['gold', 'stage'],
    ['gold', 'stage-light'],
  ];
  fc.assert(
    fc.property(
      fc.constantFrom(defaultTheme, defaultDarkTheme),
      anyColor,
      anyColor,
      (base, primaryColor, secondaryColor) => {
        const variables = themeVariables({ ...base, primaryColor, secondaryColor });
        for (const [text, under] of pairs) {
          expect(
            contrastRatio(variables[`--ov-${text}`], variables[`--ov-${under}`]),
          ).toBeGreaterThanOrEqual(4.5);
        }
      },
    ),
  );
});

test('a font list survives stray quotes and names with digits', () => {
  const variables = themeVariables({
    ...defaultTheme,
    fontFamily: `"Source Sans 3, inter,, serif`,
  });
  expect(variables['--ov-font']).toBe('"Source Sans 3", "Inter Variable", serif, sans-serif');
});
