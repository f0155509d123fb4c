import { defaultDarkTheme, defaultTheme } from '#shared/defaults';
import { contrastProblems } from './theme-colors';

test('neither default theme draws a contrast warning', () => {
  expect(contrastProblems(defaultTheme)).toEqual([]);
  expect(contrastProblems(defaultDarkTheme)).toEqual([]);
});

test('a ratio just under the minimum is not rounded up to it', () => {
  // #777777 on white is 4.48:1.
  const theme = { ...defaultTheme, backgroundColor: '#ffffff', labelColor: '#777777' };
  expect(contrastProblems(theme)).toEqual([
    'Label on background is 4.4:1, and needs 4.5:1.',
    'Label on paper is 4.4:1, and needs 4.5:1.',
  ]);
});
