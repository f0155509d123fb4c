import { fitPlaces } from './fit-places';

test('a large box ranks all of 50 guests legibly', () => {
  const places = fitPlaces(50, { width: 1_200, height: 600 }, 16);
  expect(places.count).toBe(50);
  expect(places.columns * places.rows).toBeGreaterThanOrEqual(50);
});

test('a strap keeps its type legible by showing only the leaders, and never fewer than three', () => {
  const places = fitPlaces(50, { width: 610, height: 100 }, 16);
  expect(places.count).toBe(6);
  expect(places.fontPx).toBeGreaterThanOrEqual(16);
  expect(fitPlaces(50, { width: 100, height: 20 }, 16).count).toBe(3);
});
