import { expect, expectAccessible, setTheme, test } from './support/fixtures';

test('the sign-in stand-in signs up, keeps the session over a restart, and follows the theme', async ({
  app,
  page,
  allowConsole,
}) => {
  await setTheme(app, 'dark');
  await page.goto('/sign-in?redirect_url=/store');
  await expect(page.getByText('Local stand-in for Clerk')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('main').getByRole('link', { name: 'Sign up' }).click();
  await page.getByLabel('Full name').fill('Zoë Tester');
  await page.getByLabel('Email address').fill('Zoe@Example.com');
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page).toHaveURL('/store');
  await expect(page.getByRole('banner').getByText('Zoë Tester')).toBeVisible();

  allowConsole(/ERR_(CONNECTION|EMPTY)|WebSocket/);
  await app.restart();
  await page.goto('/user');
  await expect(page.getByText('Profile details')).toBeVisible();
  expect(await page.evaluate(() => document.cookie)).toMatch(/__client_uat=[1-9]/);
});

test('the pay page is marked as a stand-in, fits a phone, and returns to the app', async ({
  app,
  page,
}) => {
  const guest = await app.hostingGuest('W'.repeat(60));
  const body = { guestId: guest.id, amountCents: 750, name: 'Zoë' };
  const { orderId, url } = await app.visitor().api('POST /api/public/donations', { body });
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(url);
  await expect(page.getByText('No card is charged')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Decline the card' }).click();
  await expect(page).toHaveURL(/guest-donate/);
  expect(await app.alerts()).toEqual([]);
  await page.goto(url);
  await page.getByRole('button', { name: 'Pay $7.50' }).click();
  await expect(page).toHaveURL(/guest-donate/);
  expect(await app.alerts()).toMatchObject([{ stars: 750, name: 'Zoë' }]);
  expect(app.host.stripe.checkoutOf(orderId).session.payment_status).toBe('paid');
});
