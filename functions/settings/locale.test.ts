import { chargeLimits, currencies } from '#shared/currencies';
import { currencyDefaults, starterPackages } from '#shared/currency-defaults';
import { saleShortfallCents } from '#shared/money';
import { releases, restoreRelease } from '../../test/compatibility/released';
import { interceptTable } from '../../test/table-faults';
import { useApp } from '../../test/use-app';
import { orderSlot } from '../store/entities/orders';
import { rulesSlot } from '../store/entities/settings';
import { discard, read } from '../store/table';
import { applyFirstLocale } from './first-locale';

const app = useApp();
const LOCALE = 'PUT /api/settings/locale';
const TIP = 'POST /api/public/donations';
const setLocale = async (body) => (await app.owner()).attempt(LOCALE, { body });
const show = () => app.visitor().api('GET /api/public/show');
const locked = { status: 409, body: { code: 'currency_locked' } };

/** Runs `meanwhile` just before the first transaction that contains `mark` reaches the table. */
async function overtaken(mark, slow, meanwhile) {
  let overtaking;
  const stop = interceptTable(async ({ input, send }) => {
    if (!overtaking && JSON.stringify(input.TransactItems ?? '').includes(mark))
      await (overtaking = meanwhile());
    return send();
  });
  return [await slow().finally(stop), await overtaking];
}

test('the locale changes field by field, reaches open pages and is logged', async () => {
  const socket = await (await app.as('viewer')).socket();
  const first = { currency: 'usd', language: 'en', timeZone: 'UTC' };
  expect(await app.visitor().api('GET /api/settings/locale')).toEqual(first);

  const locale = { ...first, language: 'de', timeZone: 'Europe/Berlin' };
  expect((await setLocale({ language: 'de', timeZone: 'Europe/Berlin' })).body).toEqual(locale);
  expect((await socket.next('settings_updated')).locale).toEqual(locale);
  expect((await show()).locale).toEqual(locale);
  const owner = await app.owner();
  expect((await owner.api('GET /api/overlay/state')).locale).toEqual(locale);
  expect((await owner.api('GET /api/admin/set-up')).setUp.localeChosen).toBe(true);
  expect((await owner.api('GET /api/admin/activity')).activity).toMatchObject([
    { summary: 'Changed the language from en to de, and the time zone from UTC to Europe/Berlin' },
  ]);
});

test.each([
  [{ currency: 'kwd' }, 'KWD has three decimals'],
  [{ currency: 'btc' }, 'BTC is not one of the currencies'],
  [{ currency: '€' }, 'three-letter code'],
  [{ language: 'tlh' }, 'must be one of en, de'],
  [{ timeZone: 'Berlin' }, 'such as Europe/Berlin'],
  [{ timeZone: '+01:00' }, 'such as Europe/Berlin'],
])('%j is refused with its cause', async (body, cause) => {
  expect(await setLocale(body)).toMatchObject({
    status: 400,
    body: { error: expect.stringContaining(cause) },
  });
});

test('a new currency brings its own rate, limits, fee and packages', async () => {
  await setLocale({ currency: ' JPY ' });
  expect(await show()).toMatchObject({
    pricing: { conversionRate: 1 },
    settings: { minDonationCents: 100, maxDonationCents: 50_000 },
    cardFee: { basisPoints: 360, fixedCents: 0 },
  });
  const owner = await app.owner();
  const { packages } = await owner.api('GET /api/stars/packages');
  expect(packages[0]).toMatchObject({ stars: 500, priceCents: 550 });

  await owner.api('POST /api/admin/pricing', { body: { conversionRate: 2 } });
  await setLocale({ currency: 'jpy', language: 'ja' });
  expect((await show()).pricing.conversionRate).toBe(2);

  await setLocale({ currency: 'krw' });
  const { design } = await owner.api('GET /api/overlay/state');
  expect(design.tiers.map(({ minStars }) => minStars)).toEqual([1, 5_000, 20_000]);
  expect(design.goal.targetStars).toBe(100_000);
});

test('every currency starts with amounts that Stripe takes and packages that cover their stars', () => {
  const misfits = currencies.filter((currency) => {
    const defaults = currencyDefaults(currency);
    const { minCents, maxCents } = chargeLimits(currency);
    const packages = starterPackages(currency);
    const prices = packages.map(({ priceCents }) => priceCents);
    return (
      ![defaults.conversionRate, defaults.cardFee.fixedCents, ...prices].every(Number.isInteger) ||
      [defaults.minDonationCents, defaults.maxDonationCents, ...prices].some(
        (cents) => cents < minCents || cents > maxCents,
      ) ||
      packages.some((sale) => saleShortfallCents(sale, { ...defaults, currency }, 100) > 0)
    );
  });
  expect(misfits).toEqual([]);
});

test("Stripe's minimum is that of the currency", async () => {
  const owner = await app.owner();
  const setMinimum = (minDonationCents) =>
    owner.attempt('PUT /api/settings/donations', { body: { minDonationCents } });
  await setLocale({ currency: 'gbp' });
  expect((await setMinimum(30)).status).toBe(200);
  await setLocale({ currency: 'mxn' });
  expect((await setMinimum(999)).body.error).toMatch(/from 1,000 to 20,000,000/);
  await setLocale({ currency: 'jpy' });
  const body = { name: 'Small', stars: 1, priceCents: 49 };
  expect((await owner.attempt('POST /api/stars/packages', { body })).body.error).toBe(
    'Price (JPY) must be a whole number from 50 to 1,000,000.',
  );
});

describe('the currency is fixed', () => {
  const tipFor = ({ id }, more = {}) =>
    app.visitor().attempt(TIP, { body: { guestId: id, amountCents: 500, name: 'Kim', ...more } });

  test('by an unpaid order, while the language can still change', async () => {
    await tipFor(await app.hostingGuest());
    expect(await setLocale({ currency: 'eur', language: 'de' })).toMatchObject(locked);
    expect((await show()).locale).toMatchObject({ currency: 'usd', language: 'en' });
    expect((await setLocale({ currency: 'usd', language: 'de' })).status).toBe(200);
  });

  test('not by a checkout that Stripe refused', async () => {
    app.host.stripe.standing.minChargeCents = 600;
    expect((await tipFor(await app.hostingGuest())).status).toBe(400);
    expect((await setLocale({ currency: 'eur' })).status).toBe(200);
  });

  test.each([
    ['a checkout', tipFor],
    ["a wallet's first stars", () => app.as('viewer', { stars: 5 })],
  ])('by %s that overtakes the change', async (_, overtake) => {
    const guest = await app.hostingGuest();
    const change = () => setLocale({ currency: 'jpy' });
    const [changed] = await overtaken('"jpy"', change, () => overtake(guest));
    expect(changed).toMatchObject(locked);
  });

  test('and a checkout that the change overtakes is refused', async () => {
    const guest = await app.hostingGuest();
    const change = () => setLocale({ currency: 'jpy' });
    const [tip, changed] = await overtaken('#ORDER#', () => tipFor(guest), change);
    expect(changed.status).toBe(200);
    expect(tip).toMatchObject({ status: 409, body: { code: 'price_changed' } });
  });

  test('and a page that showed the old one opens no checkout', async () => {
    const [guest, viewer] = [await app.hostingGuest(), await app.as('viewer')];
    await setLocale({ currency: 'eur' });
    const body = { packageId: 'cheer', expectedPriceCents: 549, expectedCurrency: 'usd' };
    for (const refused of [
      await tipFor(guest, { expectedStars: 500, expectedCurrency: 'usd' }),
      await viewer.attempt('POST /api/stars/checkout', { body }),
    ]) {
      expect(refused).toMatchObject({ status: 409, body: { code: 'price_changed' } });
    }
    expect(app.host.stripe.checkouts.all()).toEqual([]);
  });

  test('by an open order that left no mark, as a release without currencies stored it', async () => {
    const { body } = await tipFor(await app.hostingGuest());
    await discard(rulesSlot());
    expect(await setLocale({ currency: 'eur' })).toMatchObject(locked);
    await discard(orderSlot(body.orderId));
    expect((await setLocale({ currency: 'eur' })).status).toBe(200);
  });

  test.each(releases)(
    "by the data of release %s, whatever the host's variables say",
    async (release) => {
      await restoreRelease(app, release);
      expect(await applyFirstLocale({ currency: 'eur', timeZone: 'Asia/Tokyo' })).toEqual([
        'CURRENCY is eur, but the show keeps usd: orders or stars already exist in it.',
      ]);
      expect(await read(rulesSlot())).toMatchObject({ currency: 'usd', timeZone: 'Asia/Tokyo' });
    },
  );
});

test("the host's variables set a new show's locale, and never undo an admin's choice", async () => {
  expect(await applyFirstLocale({ currency: 'jpy', language: 'ja' })).toEqual([]);
  expect(await show()).toMatchObject({
    locale: { currency: 'jpy' },
    pricing: { conversionRate: 1 },
  });
  await setLocale({ language: 'en' });
  expect(await applyFirstLocale({ currency: 'jpy', language: 'ja' })).toEqual([
    expect.stringContaining('SHOW_LANGUAGE is ja, but the show keeps en'),
  ]);
  expect((await show()).locale.language).toBe('en');
});
