import { expect, expectAccessible, setTheme, signIn, test } from './support/fixtures';

test('an accountant reads, exports and reconciles the books, and can change nothing', async ({
  page,
  app,
}) => {
  const ada = await app.hostingGuest({ name: 'Ada', sharePercent: 70 });
  const { orderId } = await app.tip(ada.id, { amountCents: 10_000 });
  await app.host.stripe.refund(orderId, 1_000);
  await app.host.stripe.balance.add({ type: 'payout', amount: -5_000, currency: 'usd' });
  await app.idle();
  await signIn(page, await app.as('finance'));
  await page.goto('/admin/books');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  const nav = page.getByRole('navigation', { name: 'Staff' });

  await expect(region('Takings')).toContainText('Net takings$86.80');
  await expect(region('By guest').locator('tbody tr')).toHaveText(/Ada\$0.00\$63.00/);
  await expect(nav.getByRole('link')).toHaveText([
    'Reports',
    'Payouts',
    'Books',
    'Star Transactions',
  ]);
  await button('Reconcile').click();
  await expect(region('Compare with Stripe')).toContainText('Change in Stripe’s balance$36.80');
  await expectAccessible(page);

  const downloading = page.waitForEvent('download');
  await button('Journal').click();
  expect((await downloading).suggestedFilename()).toMatch(/^journal-.*-01-to-.*\.csv$/);
  await button('Previous month').click();
  await expect(region('Takings')).toContainText('Net takings$0.00');

  await nav.getByRole('link', { name: 'Star Transactions' }).click();
  await page.getByLabel('Kind').selectOption('reversal');
  await expect(page.locator('tbody tr')).toHaveText([/Refund: \$10.00/]);
  await page.locator('tbody tr').click();
  await expect(page.getByRole('dialog')).toContainText('Stripe’s fees$3.20');
  await expect(button('Refund…')).toHaveCount(0);

  await page.goto('/admin/monitor');
  await expect(page.getByText('You do not have access to this page')).toBeVisible();
});

test('a report and the books print dark on white in the dark theme', async ({ page, app }) => {
  await app.hostingGuest('Ada');
  await setTheme(app, 'dark');
  await signIn(page, await app.owner());
  const { show } = await app.visitor().api('GET /api/public/show');
  const heading = page.getByRole('heading', { level: 1 });

  for (const path of [`/admin/reports/${show?.id}`, '/admin/books']) {
    await page.emulateMedia({ media: 'screen' });
    await page.goto(path);
    await expect(heading).toHaveCSS('color', 'rgb(241, 238, 246)');
    await page.emulateMedia({ media: 'print' });
    await expect(heading).toHaveCSS('color', 'rgb(51, 51, 51)');
    await expect(page.locator('section').first()).toHaveCSS(
      'background-color',
      'rgb(255, 255, 255)',
    );
  }
});
