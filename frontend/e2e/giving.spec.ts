import type { Locator } from '@playwright/test';
import { expect, signIn, test } from './support/fixtures';

test('the Support dialog drops a cancelled draft, and sees its guest leave', async ({
  page,
  app,
}) => {
  const { id } = await app.hostingGuest('Ada');
  await signIn(page, await app.as('viewer', { stars: 100 }));
  await page.goto('/dashboard');
  await page.getByRole('button', { name: 'Support' }).click();
  await page.getByLabel('Number of Stars').fill('60');
  await page.getByLabel('Message').fill('On second thoughts');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Support' }).click();
  await expect(page.getByLabel('Number of Stars')).toHaveValue('100');
  await expect(page.getByLabel('Message')).toBeEmpty();

  await page.getByLabel('Message').fill('Just too late');
  await (
    await app.owner()
  ).api('PUT /api/guests/{id}/hosting', { params: { id }, body: { hosting: false } });
  await expect(page.getByText('Ada has left the show')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Send 100 Stars' })).toBeDisabled();
  await expect(page.getByLabel('Message')).toHaveValue('Just too late');
});

test('a toast covers no navigation, and goes after 6 s even under the pointer', async ({
  page,
  app,
}) => {
  await app.hostingGuest('Ada');
  await signIn(page, await app.as('admin', { stars: 100 }));
  await page.clock.install();
  await page.goto('/dashboard');
  await page.getByRole('button', { name: 'Support' }).click();
  await page.clock.pauseAt(Date.now() + 5_000);
  // The page's timers run only while this winds them on.
  const runUntil = (check: () => Promise<boolean>) =>
    expect.poll(() => page.clock.runFor(50).then(check), { intervals: [20] }).toBe(true);
  await page.getByRole('button', { name: 'Send 100 Stars' }).click();
  const toast = page.locator('[data-scope=toast][data-part=root][data-state=open]');
  await runUntil(() => toast.isVisible());

  await page.getByRole('link', { name: 'Admin', exact: true }).click();
  const staffLinks = page.getByRole('navigation', { name: 'Staff' });
  await runUntil(() => staffLinks.isVisible());
  await toast.hover();
  const boxOf = async (each: Locator) =>
    (await each.boundingBox()) ?? { x: 0, y: NaN, width: 0, height: 0 };
  const [box, links] = [await boxOf(toast), await boxOf(staffLinks)];
  expect(box.y).toBeGreaterThanOrEqual(links.y + links.height);
  expect(box.x + box.width / 2).toBeCloseTo(links.width / 2, -1);

  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByRole('banner').getByRole('button').click();
  await runUntil(() => page.getByRole('menu').isVisible());
  await expect(toast).toBeHidden();
  await page.keyboard.press('Escape');
  await runUntil(() => toast.isVisible());

  await toast.hover();
  await page.clock.runFor(6_000);
  await expect(toast).toHaveCount(0);
});

test("the Support dialog has the tip page's presets and message rules, and reaches the panel", async ({
  page,
  app,
}) => {
  for (const name of ['Ada', 'Grace']) await app.hostingGuest(name);
  const body = { presetCents: [300, 600, 2_000], minMessageStars: 500 };
  await (await app.owner()).api('PUT /api/settings/donations', { body });
  await signIn(page, await app.as('viewer', { stars: 1_000 }));
  await page.goto('/dashboard');
  await page.getByRole('button', { name: 'Support' }).first().click();
  await expect(page.getByRole('button', { pressed: true })).toHaveText('600 Applause');

  await page.getByLabel('Message').fill('All of you');
  await page.getByRole('button', { name: '300 Cheer' }).click();
  await expect(page.getByText('A message needs 500 stars or more.')).toBeVisible();
  await page.getByRole('button', { name: '600 Applause' }).click();
  await page.getByLabel('Who is it for?').selectOption('The whole panel');
  await page.getByRole('button', { name: 'Send 600 Stars' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await app.alerts()).toMatchObject([
    { recipient: 'panel', stars: 600, message: 'All of you' },
  ]);
});
