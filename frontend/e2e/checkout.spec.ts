import type { Page } from '@playwright/test';
import { expect, expectAccessible, signIn, test } from './support/fixtures';

const offer = { name: 'Matinee', stars: 450, priceCents: 549 };

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).click();

/** Resolves to the pay page's address and its order, once the page has got there. */
async function payPage(page: Page) {
  const backUrl = await page.getByRole('link', { name: 'Cancel and go back' }).getAttribute('href');
  return { url: page.url(), orderId: new URL(backUrl ?? '').searchParams.get('cancelled') ?? '' };
}

test('an open store follows its packages, and charges only what it shows', async ({
  page,
  app,
}) => {
  const owner = await app.owner();
  await signIn(page, await app.as('viewer'));
  await page.goto('/store');
  await expect.poll(() => app.host.sockets.count).toBe(1);
  const { id } = (await owner.api('POST /api/stars/packages', { body: offer })).package;
  const change = (body: object) =>
    owner.api('PUT /api/stars/packages/{id}', { params: { id }, body });
  const dialog = page.getByRole('dialog');
  const next = dialog.getByRole('button', { name: 'Continue to payment' });

  await press(page, 'Get 450 Stars');
  await change({ priceCents: 649 });
  await expect(dialog).toContainText('$6.49');
  await expect(dialog).toContainText('It was 450 stars for $5.49.');

  await test.step('an offer ends and starts by the clock', async () => {
    const soon = () => new Date(Date.now() + 1_500).toISOString();
    await change({ endsAt: soon() });
    await expect(dialog).toContainText('This package is no longer on sale.');
    await expect(next).toBeDisabled();
    await change({ startsAt: soon(), endsAt: null });
    await expect(next).toBeEnabled();
  });

  await test.step('a change that the page has missed is refused', async () => {
    app.host.sockets.losingPushes = true;
    await change({ stars: 400, priceCents: 999 });
    await next.click();
    await expect(dialog.getByRole('alert')).toContainText('is now 400 stars for $9.99');
    await expect(dialog).toContainText('Your balance will be 400 stars.');
    await next.click();
    await expect(page.getByRole('button', { name: 'Pay $9.99' })).toBeVisible();
  });
});

test('a tip at a rate that has changed is refused with the new figure', async ({ page, app }) => {
  const owner = await app.owner();
  await app.hostingGuest('Ada');
  await page.goto('/guest-donate');
  await page.getByLabel('Amount (USD)').fill('10');
  await page.getByLabel('Your name').fill('Zoë');
  await expect(page.getByText('Ada gets 1,000 stars')).toBeVisible();
  await page.route(
    '**/donations',
    async (route) => {
      await owner.api('POST /api/admin/pricing', { body: { conversionRate: 50 } });
      app.host.cdn.cache.clear();
      await route.continue();
    },
    { times: 1 },
  );

  await press(page, 'Tip $10.00');
  await expect(page.getByRole('alert')).toContainText('500 stars');
  await expect(page.locator('.tip-summary')).toHaveText('Ada gets 500 stars');
  await press(page, 'Tip $10.00');
  await press(page, 'Pay $10.00');
  await expect(page.getByText('Ada got 500 stars')).toBeVisible();
  expect(await app.alerts()).toMatchObject([{ name: 'Zoë', stars: 500 }]);
});

test('a new tip closes the pay page before it, from any tab', async ({
  page,
  app,
  context,
  allowConsole,
}) => {
  allowConsole(/status of 410/);
  await app.hostingGuest('Ada');
  async function tip(tab: Page) {
    await tab.goto('/guest-donate');
    await tab.getByLabel('Your name').fill('Zoë');
    await press(tab, 'Tip $5.00');
  }
  await tip(page);
  const declined = await payPage(page);
  await press(page, 'Decline the card');
  await press(page, 'Tip $5.00');
  await payPage(page);

  const otherTab = await context.newPage();
  await tip(otherTab);
  const paid = await payPage(otherTab);
  await press(page, 'Pay $5.00');
  await expect(page.getByText('This checkout has expired')).toBeVisible();
  await page.goto(declined.url);
  await expect(page.getByText('This checkout has expired')).toBeVisible();

  await test.step('one that was paid with no return to the app is pointed out, once', async () => {
    await app.host.stripe.pay(paid.orderId);
    await tip(page);
    await expect(page.getByRole('alert')).toContainText('You have already paid');
    expect(await app.alerts()).toHaveLength(1);
    await press(page, 'Tip $5.00');
    await payPage(page);
  });
});

test('a viewer on a phone who is short of stars buys once, and is led back to the gift', async ({
  page,
  app,
  allowConsole,
}) => {
  allowConsole(/status of 410/);
  await app.hostingGuest('Ada');
  await (await app.owner()).api('POST /api/stars/packages', { body: offer });
  await signIn(page, await app.as('viewer'));
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('/dashboard');
  await press(page, 'Support');
  await page.getByLabel('Number of Stars').fill('300');
  await page.getByLabel('Message').fill('Encore');
  await page.getByRole('link', { name: 'Get more stars' }).click();
  async function buy() {
    await press(page, 'Get 450 Stars');
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(500);
    await press(page, 'Continue to payment');
    return payPage(page);
  }

  const declined = await buy();
  await press(page, 'Decline the card');
  await expect(page.getByText('Purchase cancelled')).toBeInViewport();
  await buy();
  await press(page, 'Pay $5.49');
  await expect(page.getByText('Thank you! You bought 450 stars.')).toBeInViewport();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Back to your gift' }).click();
  await press(page, 'Send 300 Stars');
  await expect(page.getByText('Sent 300 stars to Ada!')).toBeVisible();
  expect(await app.alerts()).toMatchObject([{ stars: 300, message: 'Encore' }]);
  await page.goto(declined.url);
  await expect(page.getByText('This checkout has expired')).toBeVisible();
});

test("return pages tell of a refund, and of nobody else's purchase", async ({ page, app }) => {
  const buyer = await app.as('viewer');
  const { id: packageId } = (
    await (
      await app.owner()
    ).api('POST /api/stars/packages', { body: { ...offer, priceCents: 900 } })
  ).package;
  const mine = await app.buyStars(buyer, { packageId });
  const theirs = await app.buyStars(await app.as('viewer'));
  await app.host.stripe.refund(mine.orderId, 300);
  await app.idle();
  await signIn(page, buyer);

  for (const [address, text] of [
    [
      `/store?order=${mine.orderId}`,
      'That took back 150 stars of 450. Your balance is now 300 stars.',
    ],
    [`/store?order=${theirs.orderId}`, 'We could not find this purchase'],
    [`/guest-donate?order=${theirs.orderId}`, 'We could not find this payment'],
  ]) {
    await page.goto(address);
    await expect(page.getByText(text)).toBeVisible();
    await expect(page.getByText('Thank you!')).toBeHidden();
  }
});

test("a signed-in viewer's card tip is in their history", async ({ page, app }) => {
  await app.hostingGuest('Ada');
  await signIn(page, await app.as('viewer'));
  await page.goto('/guest-donate');
  await expect(page.getByRole('status', { name: 'Your balance' })).toBeVisible();
  await page.getByLabel('Your name').fill('Zoë');
  await press(page, 'Tip $5.00');
  await press(page, 'Pay $5.00');
  await expect(page.getByText('Ada got 500 stars')).toBeVisible();
  await page.getByRole('link', { name: 'History' }).click();
  await expect(page.getByRole('row', { name: 'Ada' })).toContainText('$5.00');
});
