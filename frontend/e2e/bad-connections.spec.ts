import type { Page } from '@playwright/test';
import { limits } from '#shared/limits';
import { expect, signIn, test, type App } from './support/fixtures';

async function fillGift(page: Page, app: App) {
  await app.hostingGuest('Ada');
  const viewer = await app.as('viewer', { stars: 100 });
  await signIn(page, viewer);
  await page.goto('/dashboard');
  await page.getByRole('button', { name: 'Support' }).click();
  await page.getByLabel('Number of Stars').fill('60');
  await page.getByLabel('Message').fill('Worth keeping');
  return { viewer, send: page.getByRole('button', { name: 'Send 60 Stars' }) };
}

async function fillTip(page: Page, app: App) {
  const guest = await app.hostingGuest('Ada');
  await page.goto('/guest-donate');
  await page.getByLabel('Your name').fill('Zoë');
  return { guest, tip: page.getByRole('button', { name: 'Tip $5.00' }) };
}

test('a gift is sent once, through an outage, a lost reply, a reload and a double click', async ({
  page,
  app,
  context,
  allowConsole,
}) => {
  allowConsole(/net::ERR_/);
  const { viewer, send } = await fillGift(page, app);

  await context.setOffline(true);
  await send.click();
  await expect(page.getByText('No connection. Check your network and try again.')).toBeVisible();
  await expect(page.getByText(/You are offline/)).toBeVisible();
  await context.setOffline(false);

  let loseReply = () => {};
  const lost = new Promise<void>((resolve) => (loseReply = resolve));
  await page.route(
    '**/api/stars/send',
    (route) => Promise.all([route.fetch(), lost]).then(() => route.abort()),
    { times: 1 },
  );
  await send.click();
  const cancel = page.getByRole('button', { name: 'Cancel' });
  await expect(cancel).toBeDisabled();
  await cancel.press('Enter');
  await page.keyboard.press('Escape');
  loseReply();
  await expect(page.getByText('You have 40 stars available.')).toBeVisible();
  await expect(send).toHaveAttribute('aria-busy', 'false');
  await cancel.click();
  await page.reload();
  await page.getByRole('button', { name: 'Support' }).click();
  await expect(page.getByText(/may not have arrived/)).toBeVisible();
  await expect(page.getByLabel('Message')).toHaveValue('Worth keeping');
  await send.click();
  await expect(page.getByText('Sent 60 stars to Ada!')).toBeVisible();

  await page.getByRole('button', { name: 'Support' }).click();
  await page.getByLabel('Number of Stars').fill('1');
  await page.getByRole('button', { name: 'Send 1 Star' }).dblclick();
  await expect(page.getByText('Sent 1 star to Ada!')).toBeVisible();
  expect((await app.alerts()).map(({ stars }) => stars)).toEqual([60, 1]);
  expect((await viewer.api('GET /api/users/me')).user.stars).toBe(39);
});

test('a new gift is not taken for the retry of one that got no answer', async ({
  page,
  app,
  allowConsole,
}) => {
  allowConsole(/net::ERR_/);
  await fillGift(page, app);
  const send = page.getByRole('button', { name: 'Send 30 Stars' });
  await page.route('**/api/stars/send', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await page.getByLabel('Number of Stars').fill('30');
  await send.click();
  await page.getByRole('button', { name: 'Start a new gift instead' }).click();

  await page.getByLabel('Number of Stars').fill('30');
  await page.getByLabel('Message').fill('Worth keeping');
  await send.click();
  await expect(page.getByText('Sent 30 stars to Ada!', { exact: true })).toBeVisible();
  expect((await app.alerts()).map(({ stars }) => stars)).toEqual([30, 30]);
});

test('a form outlives an expired sign-in', async ({ page, app, context, allowConsole }) => {
  allowConsole(/WebSocket/);
  const { viewer, send } = await fillGift(page, app);

  await context.clearCookies();
  await send.click();
  const expired = page.getByRole('dialog', { name: 'Your sign-in has expired' });
  await expired.getByLabel('Email address').fill(viewer.email);
  await expired.getByRole('button', { name: 'Continue' }).click();
  await expect(expired).toBeHidden();

  await expect(page.getByLabel('Message')).toHaveValue('Worth keeping');
  await send.click();
  await expect(page.getByText('Sent 60 stars to Ada!')).toBeVisible();
  expect(await app.alerts()).toMatchObject([{ message: 'Worth keeping' }]);
});

test('a visitor waits in line while Stripe or the gateway is busy, on one key', async ({
  page,
  app,
  allowConsole,
}) => {
  allowConsole(/status of 503/);
  const { tip } = await fillTip(page, app);
  const keys: string[] = [];
  page.on(
    'request',
    (request) =>
      request.url().endsWith('/donations') && keys.push(request.headers()['idempotency-key']),
  );

  await page.route(
    '**/donations',
    (route) => route.fulfill({ status: 429, json: { message: 'Too Many Requests' } }),
    { times: 1 },
  );
  app.host.stripe.faults.fail(429, { times: 1 });
  await tip.dblclick();
  await expect(page.getByText(/you are waiting in line/)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Pay $5.00' })).toBeVisible();
  expect(keys.length).toBeGreaterThan(1);
  expect(new Set(keys).size).toBe(1);

  await page.goBack();
  await expect(page.getByLabel('Your name')).toHaveValue('Zoë');
  await expect(tip).toBeVisible();
});

test('while Stripe is down a visitor is told so, and can cancel', async ({
  page,
  app,
  allowConsole,
}) => {
  allowConsole(/status of 503/);
  const { tip } = await fillTip(page, app);
  app.host.stripe.faults.fail('outage');
  await tip.click();
  await expect(page.getByText(/Stripe, our card processor, is not answering/)).toBeVisible();
  await expect(page.getByText(/waiting in line/)).toBeHidden();

  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(tip).toBeFocused();
  await expect(page.getByLabel('Your name')).toHaveValue('Zoë');
  await page.getByLabel('Amount (USD)').fill('6');
  app.host.stripe.faults.clear();
  await page.getByRole('button', { name: 'Tip $6.00' }).click();
  await expect(page.getByRole('button', { name: 'Pay $6.00' })).toBeVisible();
});

test('a tip that was paid while Stripe is down is not offered again', async ({ page, app }) => {
  const { tip } = await fillTip(page, app);
  await page.getByLabel('Message').fill('Only once');
  await tip.click();
  await expect(page.getByRole('button', { name: 'Pay $5.00' })).toBeVisible();
  app.host.stripe.webhooks.mode = 'off';
  app.host.stripe.faults.fail('outage');
  await page.getByRole('button', { name: 'Pay $5.00' }).click();
  await page.getByRole('link', { name: 'Back to the form' }).click();
  await expect(page.getByText('Your last payment is still being confirmed.')).toBeVisible();
  await expect(page.getByLabel('Message')).toBeEmpty();

  app.host.stripe.faults.clear();
  await expect(page.getByText('Your last tip went through.')).toBeVisible();
  expect(await app.alerts()).toMatchObject([{ message: 'Only once' }]);
});

test('the tip form works where cookies and storage are blocked', async ({ page, app }) => {
  await page.addInitScript(() => {
    const blocked = {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    };
    Object.defineProperty(document, 'cookie', blocked);
    Object.defineProperties(window, { localStorage: blocked, sessionStorage: blocked });
  });
  const { tip } = await fillTip(page, app);
  await tip.click();
  await page.getByRole('button', { name: 'Pay $5.00' }).click();
  await expect(page.getByRole('heading', { name: 'Thank you!' })).toBeVisible();
  await page.goto('/');
  await expect(tip).toBeVisible();
});

test('one phone that opens too many checkouts is told so, and keeps its form', async ({
  page,
  app,
}) => {
  const { guest, tip } = await fillTip(page, app);
  const data = { guestId: guest.id, amountCents: 100, name: 'Zoë' };
  const open = (number: number) =>
    page.request.post('/api/public/donations', {
      data,
      headers: { 'idempotency-key': `key-${number}` },
    });
  for (let number = 0; number < limits.unpaidCheckoutsPerDevice; number++) await open(number);
  const refusal = await (await open(-1)).json();
  expect(refusal.code).toBe('too_many_checkouts');
  await tip.click();
  await expect(page.getByRole('alert')).toContainText(refusal.error.slice(0, 20));
  await expect(page.getByLabel('Your name')).toBeEnabled();
});

test('a page whose script was replaced by a deploy reloads itself', async ({
  page,
  app,
  allowConsole,
}) => {
  allowConsole(/store-page/);
  await signIn(page, await app.as('viewer'));
  await page.goto('/dashboard');
  await page.route('**/assets/store-page-*.js', (route) => route.fulfill({ status: 404 }), {
    times: 1,
  });
  await page.getByRole('link', { name: 'Buy More Stars' }).click();
  await expect(page.getByRole('heading', { name: 'Buy Stars' })).toBeVisible();
});

test('without the show, pages fall back to the default theme and recover', async ({
  page,
  app,
  allowConsole,
}) => {
  allowConsole(/status of 500/);
  await page.route('**/api/public/show', (route) => route.fulfill({ status: 500, json: {} }));
  await page.goto('/guest-donate');
  await expect(page.getByText('The show could not be loaded')).toBeVisible();

  await signIn(page, await app.as('viewer'));
  await page.goto('/dashboard');
  await expect(page.getByText('Failed to load theme settings. Using default theme.')).toBeVisible();
  await expect(page.getByText('Failed to load content')).toBeVisible();
  await page.unrouteAll();
  await expect(page.getByText('Current Live Guests')).toBeVisible();
});
