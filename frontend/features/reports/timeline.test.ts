import fc from 'fast-check';
import { describeStep, groupTimeline } from './timeline';

const START_MS = Date.parse('2027-01-31T20:00:00Z');
const at = (offsetMinutes: number, stars = 10, paidCents = 100) => ({
  minute: new Date(START_MS + offsetMinutes * 60_000).toISOString(),
  stars,
  paidCents,
});

test('a short show keeps its minutes, the quiet ones too', () => {
  const { stepMinutes, periods } = groupTimeline([at(0, 5), at(2, 7)]);
  expect(stepMinutes).toBe(1);
  expect(periods.map(({ stars }) => stars)).toEqual([5, 0, 7]);
});

test('a six-hour show is drawn in periods of ten minutes', () => {
  const { stepMinutes, periods } = groupTimeline(Array.from({ length: 360 }, (_, n) => at(n)));
  expect(describeStep(stepMinutes)).toBe('10 minutes');
  expect(periods[1]).toMatchObject({ stars: 100, paidCents: 1_000 });
});

test('a show without takings has no periods', () => {
  expect(groupTimeline([]).periods).toEqual([]);
});

test('any show fits forty bars and loses no star or cent', () => {
  const offsets = fc
    .constantFrom(40, 400, 5_000, 500_000)
    .chain((max) => fc.uniqueArray(fc.nat(max), { minLength: 1 }));
  fc.assert(
    fc.property(offsets, (minutes) => {
      const { periods } = groupTimeline(minutes.toSorted((a, b) => a - b).map((n) => at(n)));
      expect(periods.length).toBeLessThanOrEqual(40);
      expect(periods.reduce((sum, { stars }) => sum + stars, 0)).toBe(minutes.length * 10);
      expect(periods.reduce((sum, { paidCents }) => sum + paidCents, 0)).toBe(minutes.length * 100);
    }),
  );
});

test.each([
  [1, 'minute'],
  [60, 'hour'],
  [360, '6 hours'],
  [2_880, '2 days'],
])('a step of %i minutes reads "%s"', (stepMinutes, words) => {
  expect(describeStep(stepMinutes)).toBe(words);
});
