import fc from 'fast-check';
import { PlayedAlerts } from './played-alerts';

it('holds exactly what was added, in as few ranges as it can, and survives being saved', () => {
  const range = fc.tuple(fc.integer({ min: 1, max: 60 }), fc.integer({ min: -1, max: 4 }));
  const property = fc.property(fc.array(range, { maxLength: 40, size: 'max' }), (ranges) => {
    const played = new PlayedAlerts();
    const model = new Set([0]);
    for (const [first, extra] of ranges) {
      played.add(first, first + extra);
      for (let seq = first; seq <= first + extra; seq++) model.add(seq);
    }

    const restored = new PlayedAlerts(played.position);
    const numbers = Array.from({ length: 70 }, (_, seq) => seq);
    expect(new Set(numbers.filter((seq) => restored.has(seq)))).toEqual(model);
    const ends = numbers.filter((seq) => model.has(seq) && !model.has(seq + 1));
    const { cursor, played: rest } = played.position;
    expect([cursor, ...rest.map(([, last]) => last)]).toEqual(ends);
  });
  fc.assert(property, { seed: 5 });
});
