import { defaultContent, defaultDesign } from '#shared/defaults';
import { ApiError } from '../frontend/base/api-error';
import { setShowLocale } from '../frontend/base/show-locale';
import { readStars } from '../frontend/flows/giving/read-stars';
import { historyLine } from '../frontend/flows/history/history-line';
import * as texts from '../frontend/language/default-texts';
import { errorText } from '../frontend/language/error-text';
import { giftWords } from '../frontend/overlay/stage/gift-words';
import { speakInTest } from './speak';
import { useApp } from './use-app';

// What the real handlers answer, as the pages word it.
const app = useApp();
let guest, owner, viewer;

beforeEach(async () => {
  owner = await app.owner();
  await owner.api('PUT /api/settings/locale', { body: { currency: 'eur' } });
  guest = await app.hostingGuest('Ada');
  viewer = await app.as('viewer', { stars: 1_000 });
  setShowLocale(await owner.api('GET /api/settings/locale'));
  speakInTest('de');
});

const spaced = (text: string): string => text.replace(/\s/g, ' ');
const send = (body) =>
  viewer.attempt('POST /api/stars/send', { body: { guestId: guest.id, stars: 5, ...body } });
const tip = (body) =>
  app.visitor().attempt('POST /api/public/donations', {
    body: { guestId: guest.id, amountCents: 500, name: 'Sam', ...body },
  });
const buy = (body) =>
  viewer.attempt('POST /api/stars/checkout', { body: { packageId: 'cheer', ...body } });
const rename = (name) => viewer.attempt('PUT /api/users/me/name', { body: { name } });

function worded({ status, body: { error, code, params } }): string {
  return spaced(errorText(new ApiError(error, status, code, undefined, params)));
}

test('refusals are worded from their code and parameters', async () => {
  const refusals = [
    await send({ stars: 1_001 }),
    await send({ expectedCost: 1 }),
    await send({ guestId: 'nobody' }),
    await send({ message: 'x'.repeat(501) }),
    await send({ stars: 0.5 }),
    await tip({ amountCents: 99 }),
    await tip({ name: '' }),
    await tip({ name: 'x'.repeat(200) }),
    await tip({ expectedStars: 1 }),
    await tip({ expectedCurrency: 'usd' }),
    await buy({ expectedStars: 1 }),
    await buy({ packageId: 'none' }),
    await rename('sam@example.com'),
  ];
  expect(refusals.map(worded)).toEqual([
    'Nicht genug Sterne: Dieses Geschenk kostet 1.001 Sterne, und du hast 1.000 Sterne.',
    'Der Preis hat sich geändert: Dieses Geschenk kostet jetzt 5 Sterne.',
    'Dieser Gast wurde nicht gefunden.',
    'Der Text ist zu lang: höchstens 500 Zeichen.',
    'Die Eingabe ist ungültig.',
    'Der Betrag muss zwischen 1,00 € und 500,00 € liegen.',
    'Gib deinen Namen an oder bleibe anonym.',
    expect.stringMatching(/^Der Text ist zu lang: höchstens \d+ Zeichen\.$/),
    'Der Kurs hat sich geändert: Ada erhält jetzt 500 Sterne für 5,00 €.',
    'Die Währung hat sich geändert. Prüfe den Betrag und versuche es erneut.',
    'Das Angebot hat sich geändert: jetzt 500 Sterne für 5,49 €.',
    'Dieses Paket wurde nicht gefunden.',
    'Eine E-Mail-Adresse darf nicht in die Show. Wähle einen anderen Namen.',
  ]);

  speakInTest('en');
  expect(refusals.map(worded)).toEqual(refusals.map(({ body }) => spaced(body.error)));
  speakInTest('en', { starName: 'rose', starsName: 'roses' });
  expect(worded(refusals[0])).toBe(
    'Not enough roses: this gift costs 1,001 roses and you have 1,000 roses.',
  );
});

test('a refusal without its parameters is shown as the server put it', () => {
  const body = { error: 'Ada is not on the show right now.', code: 'guest_offline' };
  expect(worded({ status: 409, body })).toBe(body.error);
});

test("history lines come from an entry's fields, and in English equal the server's", async () => {
  const { orderId } = await app.buyStars(viewer, { packageId: 'cheer' });
  await send({ stars: 1, message: '{name} <b>', anonymous: true });
  const body = { guestId: guest.id, amountCents: 1_250, name: 'Sam' };
  await app.pay((await viewer.api('POST /api/stars/donations', { body })).url);
  await owner.api('POST /api/admin/orders/{id}/refund', { params: { id: orderId }, body: {} });
  await app.idle();
  const lines = (await viewer.api('GET /api/users/me/transactions')).transactions;

  expect(lines.slice(0, 4).map(historyLine).map(spaced)).toEqual([
    'Erstattung: 5,49 €',
    '12,50 € Trinkgeld per Karte. 1.250 Sterne an Ada gesendet',
    '1 Stern anonym an Ada gesendet: {name} <b>',
    '„Jubel“ für 5,49 € gekauft',
  ]);
  speakInTest('en');
  expect(lines.map(historyLine)).toEqual(lines.map(({ details }) => details));
});

test("Stripe's page is in the buyer's language, with the producer's name for stars", async () => {
  await owner.api('POST /api/content', { body: { stars: { singular: 'Rose', plural: 'Rosen' } } });
  await tip({ language: 'pt' });
  await tip({});
  await buy({ language: 'de' });
  const pages = app.host.stripe.checkouts
    .all()
    .map(({ session, product }) => [session.locale, product.name]);
  expect(pages).toHaveLength(3);
  expect(pages).toEqual(
    expect.arrayContaining([
      ['pt-BR', 'Gorjeta para Ada'],
      [null, 'Tip for Ada'],
      ['de', '500 Rosen'],
    ]),
  );
});

test('every default text and stand-in name is translated, and reads the same in English', async () => {
  await owner.api('POST /api/monitor/test-alert', { body: {} });
  await send({ anonymous: true });
  await app.idle();
  const alerts = await app.alerts();
  const { packages } = await viewer.api('GET /api/stars/packages');
  const { stars, ...sections } = defaultContent;
  const pairs = (): string[][] => [
    ...Object.values(sections)
      .flatMap(Object.values)
      .map((text) => [text, texts.pageText(text)]),
    ...packages
      .flatMap(({ name, description }) => [name, description])
      .map((text) => [text, texts.packageText(text)]),
    ...[defaultDesign.goal.title, ...defaultDesign.tiers.map(({ name }) => name)].map((text) => [
      text,
      texts.overlayText(text),
    ]),
    ...alerts.map((alert) => [alert.name, giftWords(alert).name]),
    ...alerts
      .filter(({ message }) => message)
      .map((alert) => [alert.message, giftWords(alert).message]),
  ];

  expect(alerts).toHaveLength(2);
  speakInTest('ja');
  expect(pairs().filter(([, shown]) => /[a-z]/i.test(shown))).toEqual([]);
  speakInTest('en');
  expect(pairs().filter(([stored, shown]) => stored !== shown)).toEqual([]);
});

test('1.000 stars are a thousand only where a point groups digits', () => {
  expect(readStars('1.000')).toEqual({ value: 1_000 });
  speakInTest('ja');
  expect(readStars('1.000')).toEqual({ error: '100 のように整数で入力してください。' });
});
