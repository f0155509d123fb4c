import fc from 'fast-check';
import { dueCents, owedMillicents, total } from './owed';
import { payable, pickedTerms, toClear } from './payout-plan';

const seeded = { seed: 18, numRuns: 500 };
const millicents = fc.integer({ min: -20, max: 20 }).map((dollars) => dollars * 100_000);
const shares = fc.integer({ min: 0, max: 100 });
const openShows = fc
  .array(
    fc.record({
      stars: fc.integer({ min: -2_000, max: 2_000 }),
      valueMillicents: millicents,
      premiumMillicents: fc.oneof(fc.constant(0), millicents),
    }),
    { minLength: 1, maxLength: 4 },
  )
  .map((shows) =>
    shows.map((show, at) => ({
      ...show,
      showId: `show-${at}`,
      flagged: { stars: 0, valueMillicents: 0 },
    })),
  );

test('no part of any shows is cleared at less than nothing, or more than the guest is owed', () => {
  const showIds = fc.subarray(['show-0', 'show-1', 'show-2', 'show-3']);
  fc.assert(
    fc.property(openShows, showIds, shares, shares, (shows, ids, sharePercent, percent) => {
      const [owed, picked] = [total(shows), payable(shows, { showIds: ids, includeFlagged: true })];
      const valueMillicents = (Math.max(0, total(picked).valueMillicents) * percent) / 100;
      const cleared = toClear(picked, { stars: 1, valueMillicents }, { owed, sharePercent });
      const worth = owedMillicents(total(cleared), sharePercent);
      expect(worth).toBeGreaterThanOrEqual(0);
      expect(worth).toBeLessThanOrEqual(Math.max(0, owedMillicents(owed, sharePercent)));
    }),
    seeded,
  );
});

test('paying for every show costs just what is due', () => {
  fc.assert(
    fc.property(openShows, shares, (shows, sharePercent) => {
      const { amountCents } = pickedTerms(shows, { includeFlagged: true }, sharePercent);
      expect(amountCents).toBe(dueCents(total(shows), sharePercent));
    }),
    seeded,
  );
});
