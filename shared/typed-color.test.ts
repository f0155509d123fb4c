import { readColor } from './typed-color';

test.each([
  [' #6A1B9A ', '#6a1b9a'],
  ['f80', '#ff8800'],
  ['#6a1b', undefined],
  ['purple', undefined],
])('reads the colour %j as %j', (typed, color) => {
  expect(readColor(typed)).toBe(color);
});
