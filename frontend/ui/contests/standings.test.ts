import type { Round } from '#shared/contracts/contests';
import { defaultDarkTheme, defaultTheme } from '#shared/defaults';
import { contrastRatio } from '#shared/theme/color';
import { sideColors } from './side-colors';
import { knotOf, sidesOf } from './standings';

const sidesWith = (...scores: number[]) =>
  sidesOf(
    { sides: scores.map((stars) => ({ name: '', guestIds: [], stars })) } as unknown as Round,
    {
      guests: [],
      theme: defaultTheme,
    },
  );

test('equal scores share a place, and nobody leads them', () => {
  const sides = sidesWith(30, 50, 50, 0);
  expect(sides.map(({ place }) => place)).toEqual([3, 1, 1, 4]);
  expect(sides.some(({ leads }) => leads)).toBe(false);
  expect(sidesWith(30, 50).map(({ leads }) => leads)).toEqual([false, true]);
});

test('the knot starts in the middle, and never leaves the bar', () => {
  expect(knotOf(sidesWith(0, 0))).toBe(0.5);
  expect(knotOf(sidesWith(900, 0))).toBeCloseTo(0.94);
  expect(knotOf(sidesWith(-5, 10))).toBeCloseTo(0.06);
});

test.each([
  defaultTheme.primaryColor,
  defaultDarkTheme.primaryColor,
  '#000000',
  '#0000ff',
  '#14c8c8',
])('with %s for both colours of a theme, sides differ and show on a dark panel', (color) => {
  const colorOf = sideColors({ ...defaultTheme, primaryColor: color, secondaryColor: color });
  const colors = [0, 1, 2, 3, 4].map(colorOf);
  expect(new Set(colors).size).toBe(5);
  for (const each of colors) expect(contrastRatio(each, '#120a1c')).toBeGreaterThan(3);
});
