import { openObs, SMALL_SOURCE, startShow } from './air/obs';
import { button, expectToast, openTab, region } from './support/admin-dashboard';
import { expect, expectAccessible, signIn, test } from './support/fixtures';

test('the host sorts by amount and pins a message, which outlasts a reload but not a ban', async ({
  app,
  page,
  newPage,
}) => {
  const { owner, give } = await startShow(app);
  await give('A small one');
  await give('A large one', { stars: 2000 });
  await app.idle();
  const obs = await openObs(app, await newPage(SMALL_SOURCE));
  await obs.linked();
  await signIn(page, await app.as('moderator'));
  await page.goto('/admin/host');

  const rows = region(page, 'Maya Chen').getByRole('listitem');
  await expect(rows).toHaveText([/small/, /large.*Ovation/]);
  await page.getByRole('switch', { name: 'Largest first' }).click();
  await expect(rows).toHaveText([/large/, /small/]);
  await button(rows.first(), 'Pin').click();
  await expect(region(page, 'Pinned on screen')).toContainText('A large one');
  await expectAccessible(page);

  const pinned = obs.page.locator('[data-pinned]');
  await expect(pinned).toContainText('A large one');
  await obs.page.reload();
  await expect(pinned).toContainText('Ada Lovelace');
  await obs.linked();
  await owner.api('POST /api/monitor/bans', { body: { seq: 1 } });
  await expect(pinned).toHaveCount(0);
  await expect(region(page, 'Pinned on screen')).toHaveCount(0);
});

test('an admin adds a starter list, has links held, and widens a ban', async ({ app, page }) => {
  const { give } = await startShow(app);
  const owner = await openTab(page, app, 'settings');
  await button(page, 'German').click();
  await button(page, 'Add Words').click();
  await expect(page.getByText(/\d\d filters added successfully/)).toBeVisible();
  await page.getByLabel('Links, email addresses').selectOption('hold');
  await expectToast(page, 'Rule for links saved');

  await give('See prizes.example', { anonymous: true });
  await page.goto('/admin/monitor');
  await expect(page.locator('[data-pending] mark')).toHaveText('prizes.example');
  await button(page.locator('[data-pending]'), 'Ban').click();
  await button(page, 'Ban sender').click();
  await button(page, 'Widen').click();
  await button(page, 'Widen ban').click();
  await expect(region(page, 'Banned senders')).toContainText('Named gifts too');
  expect((await owner.api('GET /api/monitor/bans')).bans).toMatchObject([{ widened: true }]);
});
