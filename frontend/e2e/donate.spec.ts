import type { Page } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { expect, expectAccessible, setTheme, test } from './support/fixtures';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

const tipButton = (page: Page) => page.getByRole('button', { name: /^Tip / });

async function openCheckout(page: Page) {
  await tipButton(page).tap();
  const backUrl = await page.getByRole('link', { name: 'Cancel and go back' }).getAttribute('href');
  return new URL(backUrl ?? '').searchParams.get('cancelled') ?? '';
}

test('a visitor tips the scanned guest, after a declined card', async ({ page, app }) => {
  const ada = await app.hostingGuest('Ada');
  const grace = await app.hostingGuest({ name: 'Grace', avatarUrl: '/media/images/gone.png' });
  await page.route('**/gone.png', (route) => route.fulfill({ body: 'not a picture' }));
  await page.goto(`/guest-donate?guest=${grace.id}`);
  await expect(page.getByRole('radio', { name: /Grace/ })).toBeChecked();
  await expect(page.locator('main img')).toHaveCount(0);

  await page.goto(`/guest-donate?guest=${ada.id}`);
  await page.getByRole('radio', { name: /Grace/ }).check({ force: true });
  await page.reload();
  await expect(page.getByRole('radio', { name: /Grace/ })).toBeChecked();
  await page.goto(`/guest-donate?guest=${grace.id}`);
  await page.getByRole('radio', { name: /Ada/ }).check({ force: true });
  await page.goto(`/guest-donate?guest=${ada.id}`);
  await page.getByLabel('Amount (USD)').fill('3');
  await page.goto(`/guest-donate?guest=${grace.id}`);
  await expect(page.getByRole('radio', { name: /Grace/ })).toBeChecked();

  const amount = page.getByLabel('Amount (USD)');
  await page.getByRole('button', { name: '$10 Applause' }).tap();
  await expect(page.getByText('Grace gets 1,000 stars')).toBeVisible();
  for (const [typed, read] of [
    ['143.20', '$143.20'],
    ['$ 12', '$12.00'],
    ['7,5', '$7.50'],
    ['٨٫٥٠', '$8.50'],
  ]) {
    await amount.fill(typed);
    await expect(tipButton(page)).toHaveText(`Tip ${read}`);
  }
  for (const [typed, problem] of [
    ['0.5', 'The minimum is $1.00.'],
    ['1,000', 'The maximum is $500.00.'],
    ['1.000', /is unclear/],
    ['five', 'Enter an amount in USD, such as 5.00.'],
  ] as const) {
    await amount.fill(typed);
    await expect(page.getByText(problem)).toBeVisible();
  }

  await amount.fill('7,5');
  await tipButton(page).tap();
  await expect(page.getByText('Enter your name.')).toBeVisible();
  await expect(page.getByLabel('Your name')).toBeFocused();
  await page.getByLabel('Your name').fill('Zoë');
  await page.getByLabel('Message').fill('W'.repeat(502));
  await expect(page.getByText('Too long: remove 2 characters.')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Message').fill('Bravo 👩‍👩‍👧');
  await expect(page.getByText('7 / 500')).toBeVisible();

  const declinedId = await openCheckout(page);
  await page.getByRole('button', { name: 'Decline the card' }).tap();
  await expect(page.getByText(/you have not been charged/)).toBeVisible();
  await expect(page.getByRole('radio', { name: /Grace/ })).toBeChecked();
  await expect(amount).toHaveValue('7,5');
  await expect(page.getByLabel('Your name')).toHaveValue('Zoë');

  const paidId = await openCheckout(page);
  await page.getByRole('button', { name: 'Pay $7.50' }).tap();
  await expect(page.getByRole('heading', { name: 'Thank you!' })).toBeVisible();
  await expect(page.getByText('Grace got 750 stars')).toBeVisible();
  expect(paidId).not.toBe(declinedId);
  await expectAccessible(page);
  expect(await app.alerts()).toMatchObject([
    { guestId: grace.id, stars: 750, name: 'Zoë', message: 'Bravo 👩‍👩‍👧' },
  ]);

  await page.getByRole('link', { name: 'Send another tip' }).tap();
  await expect(page.getByLabel('Your name')).toHaveValue('Zoë');
  await expect(page.getByLabel('Message')).toBeEmpty();

  for (let pages = 0; pages < 3; pages++) await page.goBack();
  await expect(tipButton(page)).toBeVisible();
  await expect(page.getByText(/you have not been charged/)).toBeHidden();

  await app.host.stripe.refund(paidId, 250);
  await app.idle();
  await page.goto(`/guest-donate?order=${paidId}`);
  await expect(page.getByText('Part of this tip was refunded')).toBeVisible();
  await expect(page.getByText('The guest keeps 500 stars.')).toBeVisible();

  await app.host.stripe.refund(paidId);
  await app.idle();
  await page.goto(`/guest-donate?order=${paidId}`);
  await expect(page.getByText('This tip was refunded')).toBeVisible();
});

test('an anonymous tip needs no name, and a slow or expired payment says so', async ({
  page,
  app,
}) => {
  await app.hostingGuest('Ada');
  await setTheme(app, 'dark');
  await page.goto('/guest-donate');
  await page.getByLabel('Amount (USD)').fill('1.01');
  await page.getByLabel('Send anonymously').check();
  await expect(page.getByText('Ada gets 50 stars')).toBeVisible();
  await expectAccessible(page);

  const expiredId = await openCheckout(page);
  await app.host.stripe.expire(expiredId);
  await page.goto(`/guest-donate?order=${expiredId}`);
  await expect(page.getByText('This payment expired')).toBeVisible();
  await page.getByRole('link', { name: 'Back to the form' }).tap();

  const slowId = await openCheckout(page);
  await app.host.stripe.pay(slowId, { delayed: true });
  await page.goto(`/guest-donate?order=${slowId}`);
  await expect(page.getByText('Your payment is processing')).toBeVisible();
  await app.host.stripe.finishDelayed(slowId, 'succeeded');
  await expect(page.getByText('Ada got 50 stars')).toBeVisible();
  await expectAccessible(page);
  expect(await app.alerts()).toMatchObject([{ name: 'Anonymous', stars: 50 }]);

  await page.goto('/guest-donate?order=unknown');
  await expect(page.getByText('We could not find this payment')).toBeVisible();
});

test('the page is light, polls one route while visible, and follows the show', async ({
  page,
  app,
}) => {
  const scripts = new Map<string, Promise<Buffer>>();
  const calls: string[] = [];
  page.on('websocket', (socket) => calls.push(socket.url()));
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.startsWith('/api/')) calls.push(pathname);
  });
  // The messages count too, once: a preload that comes after their fetch is met from the cache.
  page.on(
    'response',
    (response) => /\.js(on)?$/.test(response.url()) && scripts.set(response.url(), response.body()),
  );
  const pollAgain = async () => {
    app.host.cdn.cache.clear();
    await page.clock.runFor(5_000);
  };
  const setVisibility = (value: string) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }, value);

  await page.clock.install();
  await page.goto('/guest-donate?guest=gone');
  await expect(page.getByText('No show is on right now')).toBeVisible();
  await expectAccessible(page);

  await app.hostingGuest('Ada');
  await pollAgain();
  await expect(page.getByText('That guest is not on air right now. Pick another.')).toBeVisible();
  const smallPrint = page.getByText(/You pay on Stripe's secure page/);
  await expect(smallPrint).toHaveText(/emails your receipt\.$/);

  const refundPolicy = 'Within 14 days.';
  await (await app.owner()).api('PUT /api/admin/policies', { body: { refundPolicy } });
  await pollAgain();
  await expect(smallPrint).toHaveText(/receipt\. By paying you accept the refund policy\.$/);
  await expect(page.getByRole('link', { name: 'refund policy' })).toHaveAttribute(
    'href',
    '/policies#refunds',
  );

  await (await app.owner()).api('PUT /api/settings/donations', { body: { publicTipsOpen: false } });
  await pollAgain();
  await expect(page.getByText('Tips are closed right now')).toBeVisible();

  await setVisibility('hidden');
  const callsWhileVisible = calls.length;
  await page.clock.runFor(60_000);
  expect(calls).toHaveLength(callsWhileVisible);
  await setVisibility('visible');
  await expect.poll(() => calls.length).toBeGreaterThan(callsWhileVisible);

  expect(new Set(calls)).toEqual(new Set(['/api/public/show']));
  const loaded = await Promise.all(scripts.values());
  expect(loaded.reduce((bytes, script) => bytes + gzipSync(script).length, 0)).toBeLessThan(
    100_000,
  );
  expect(loaded.join('')).not.toMatch(/clerk|chakra|api\/admin|js\.stripe/i);
});

test("the first screen has the show's look without a script, and nothing moves it", async ({
  page,
  app,
}) => {
  const owner = await app.owner();
  await app.tip((await app.hostingGuest('Ada')).id);
  const { show } = await owner.api('GET /api/public/show');
  const episode = { title: 'The one where everybody argues about pineapple', goalStars: 2_000 };
  await owner.api('PATCH /api/admin/shows/{id}', { params: { id: show?.id ?? '' }, body: episode });
  const pictures = { bannerUrl: '/media/images/wide.svg', logoUrl: '/media/images/wide.svg' };
  await owner.api('PUT /api/organizations/current', { body: pictures });
  await setTheme(app, 'dark');
  const body = '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="100"/>';
  await page.route('**/wide.svg', (route) => route.fulfill({ body, contentType: 'image/svg+xml' }));

  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  await page.goto('/to/ada', { waitUntil: 'commit' });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(episode.title);
  await expect(page.locator('.visitor')).toHaveCSS('background-color', 'rgb(19, 16, 25)');

  const landmarks = [page.getByRole('heading', { level: 1 }), page.locator('.tip-card')];
  const tops = () => Promise.all(landmarks.map(async (each) => (await each.boundingBox())?.y));
  const before = await tops();
  release();
  await expect(tipButton(page)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '25');
  await expect
    .poll(async () => (await page.locator('header img').boundingBox())?.width)
    .toBeGreaterThan(100);
  expect(await tops()).toEqual(before);

  const shift = await page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0);
  });
  expect(shift).toBeLessThan(0.05);
});
