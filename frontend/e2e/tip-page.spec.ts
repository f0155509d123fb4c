import { expect, expectAccessible, signIn, test } from './support/fixtures';
import { pickFromMenu } from './support/row-menu';

test.use({
  viewport: { width: 360, height: 640 },
  permissions: ['clipboard-read', 'clipboard-write'],
});

test('a short link leads to a tip that covers its fee, airs, and is sent again', async ({
  page,
  app,
}) => {
  for (const name of ['Ada', 'Grace', 'Alan', 'Edsger', 'Barbara', 'Ken', 'Radia', '山田'])
    await app.hostingGuest(name);
  const source = { params: { source: 'main' }, query: { key: (await app.overlay()).key } };
  await app.visitor().api('POST /api/overlay/sources/{source}', source);
  const press = (name: string) => page.getByRole('button', { name }).click();

  await page.goto('/to/山田');
  await expect(page.getByRole('radio', { name: /山田/ })).toBeChecked();
  await expect(page.getByRole('button', { name: 'Tip $5.00' })).toBeInViewport({ ratio: 1 });
  await press('Copy guest link');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());

  await page.getByRole('radio', { name: /The whole panel/ }).check();
  await page.getByLabel('Your name').fill('Zoë');
  await page.getByLabel('Message').fill('Bravo');
  await expect(page.getByRole('figure')).toContainText(
    /Applause.*Zoë.*The whole panel.*500.*Bravo/,
  );
  await page.getByLabel('Cover the card fee').check();
  await expectAccessible(page);
  await press('Tip $5.46');
  await press('Pay $5.46');
  await expect(page.getByText('The whole panel got 500 stars')).toBeVisible();
  await expect(page.getByText('Your gift is waiting to go on air.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'View receipt' })).toBeVisible();

  await app.idle();
  await app.visitor().api('PUT /api/overlay/sources/{source}', { ...source, body: { cursor: 1 } });
  await expect(page.getByText('Your gift has aired.')).toBeVisible();
  await press('Send $5.46 again');
  await press('Pay $5.46');
  await expect(page.getByRole('heading', { name: 'Thank you!' })).toBeVisible();
  expect(await app.alerts()).toMatchObject([
    { recipient: 'panel', stars: 500, name: 'Zoë', message: 'Bravo' },
    { recipient: 'panel', stars: 500, name: 'Zoë', message: '' },
  ]);
});

test('off air, the page takes late tips and counts down to the next show', async ({
  page,
  app,
}) => {
  const owner = await app.owner();
  const ada = await app.hostingGuest('Ada');
  await owner.api('POST /api/shows/end');
  const startsAt = new Date(Date.now() + 49.5 * 3_600_000).toISOString();
  const draft = { title: 'Finale', startsAt, guestIds: [ada.id], announced: true };
  await owner.api('POST /api/admin/shows', { body: draft });

  await page.goto('/guest-donate');
  await expect(page.getByRole('heading', { name: 'Next show Finale' })).toBeVisible();
  await expect(page.getByRole('timer')).toContainText(/2 days\s*1 hour/);
  await expectAccessible(page);

  await owner.api('PUT /api/settings/donations', { body: { lateTipDays: 3 } });
  app.host.cdn.cache.clear();
  await page.reload();
  await expect(page.getByText('This show has ended, but you can still tip.')).toBeVisible();
  await expect(page.getByRole('figure')).toBeHidden();
  await page.getByLabel('Your name').fill('Zoë');
  for (const name of ['Tip $5.00', 'Pay $5.00']) await page.getByRole('button', { name }).click();
  await expect(page.getByText('Ada got 500 stars')).toBeVisible();
  await expect(page.getByText(/go on air/)).toBeHidden();
});

test("a producer sets up the page, and copies a guest's link", async ({ page, app }) => {
  await app.hostingGuest('Ada');
  await signIn(page, await app.owner());
  await page.goto('/admin/dashboard');
  await page.getByRole('button', { name: 'More actions for Ada' }).first().click();
  await pickFromMenu(page, 'Copy Tip Link');
  await expect(page.getByText(`Copied ${app.url}/to/ada`)).toBeVisible();

  await page.getByRole('tab', { name: 'Settings' }).click();
  const presets = page.getByLabel('Presets (USD)');
  await presets.fill('3, 900');
  await expect(page.getByText('"900" is outside the limits on tips')).toBeVisible();
  await presets.fill('20, 3, 7,50');
  await presets.press('Enter');
  await expect(presets).toHaveValue('3 7.50 20');
  await page.getByLabel('Stream link').fill('https://example.com/live');
  await page.getByLabel('Stream link').press('Enter');
  await expect(page.getByText('Unsaved changes.')).toBeHidden();

  app.host.cdn.cache.clear();
  await page.goto('/to/ada');
  await expect(page.locator('.tip-presets button')).toHaveText([
    '$3 Cheer',
    '$7.50 Applause',
    '$20 Ovation',
  ]);
  await expect(page.getByRole('link', { name: 'Watch' })).toHaveAttribute(
    'href',
    'https://example.com/live',
  );
});

test("an admin's toolbar leaves the pay button clear on a phone", async ({ app, page }) => {
  await app.hostingGuest('Ada');
  await signIn(page, await app.owner());
  await page.goto('/guest-donate');
  const toolbar = await page.getByRole('complementary', { name: 'Page text' }).boundingBox();
  const pay = await page.getByRole('button', { name: 'Tip $5.00' }).boundingBox();
  expect(pay.y + pay.height).toBeLessThanOrEqual(toolbar.y);
});
