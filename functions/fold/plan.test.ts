import fc from 'fast-check';
import { MAX_WRITES } from '../store/transaction';
import { planBatches } from './plan';

const itemsOf = (recipients) => recipients.map((to, id) => ({ id, to, airs: [] }));
const shared = (name) => ({ writes: ({ to }) => [`${name} ${to}`] });
const own = (name) => ({ writes: ({ id }) => [`${name} ${id}`] });

test('a batch holds as many items as its projections leave room for', () => {
  const items = itemsOf(Array(200).fill('Ada'));
  const sizes = (...projections) =>
    planBatches(items, projections).map((plan) => plan.items.length);

  expect(sizes(shared('earned'))).toEqual([98, 98, 4]);
  expect(sizes(shared('earned'), own('supporter'))).toEqual([49, 49, 49, 49, 4]);
});

test('however many projections there are, every item is planned once and no batch is too big', () => {
  const lists = fc.array(fc.constantFrom(shared, own), { maxLength: 30 });
  const recipients = fc.array(fc.nat(50), { maxLength: 300, size: 'max' });
  fc.assert(
    fc.property(lists, recipients, (makers, to) => {
      const projections = makers.map((make, index) => make(index));
      const plans = planBatches(itemsOf(to), projections);

      expect(plans.flatMap(({ items }) => items)).toEqual(itemsOf(to));
      for (const { items, writes } of plans) {
        const names = items.flatMap((item) => projections.flatMap((each) => each.writes(item)));
        expect(writes).toBe(1 + items.length + new Set(names).size);
        expect(writes).toBeLessThanOrEqual(MAX_WRITES);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});
