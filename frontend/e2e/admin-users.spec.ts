import type { Page } from '@playwright/test';
import { expectAccessibleInBothLooks } from './support/both-looks';
import { figure } from './support/figures';
import { expect, signIn, test } from './support/fixtures';

async function pickRole(page: Page, name: string, role: string) {
  await page.getByRole('button', { name: `Change role: ${name}` }).click();
  await page.getByRole('dialog').getByText(role, { exact: true }).click();
  await page.getByRole('button', { name: 'Save role' }).click();
}

test('an admin finds a user, adjusts their stars and makes them a moderator', async ({
  page,
  app,
  allowConsole,
}) => {
  const zoe = await app.as('viewer', { name: 'Zoë Quist', email: 'zq@example.com', stars: 100 });
  const admin = await app.as('admin');
  for (let others = 0; others < 9; others++) await app.as('viewer');
  await signIn(page, admin);
  await page.goto('/admin/users');
  const dialog = page.getByRole('dialog');
  const row = page.getByRole('row', { name: 'Zoë Quist' });

  await test.step('paging and search', async () => {
    await expect(page.getByText('1–10 of 12')).toBeVisible();
    await expectAccessibleInBothLooks(page, app);
    await page.getByRole('button', { name: 'Next page' }).click();
    await expect(row).toBeVisible();
    await page.getByRole('searchbox').fill('nobody');
    await expect(page.getByText('No users found')).toBeVisible();
    await page.getByRole('searchbox').fill(' ZOE ');
    await expect(page.getByText('1–1 of 1')).toBeVisible();
  });

  await test.step('an adjustment needs a reason and cannot overdraw the wallet', async () => {
    await page.getByRole('button', { name: 'Adjust stars: Zoë Quist' }).click();
    await dialog.getByRole('textbox', { name: 'Stars' }).fill('-150');
    await dialog.getByRole('button', { name: 'Remove 150 stars' }).click();
    await expect(dialog).toContainText('Enter a reason.');
    await dialog.getByLabel('Reason').fill('Prize for the <b>quiz</b>');
    await dialog.getByRole('button', { name: 'Remove 150 stars' }).click();
    await expect(dialog).toContainText('Zoë Quist has only 100 stars.');
    await expectAccessibleInBothLooks(page, app);

    await dialog.getByText('Add', { exact: true }).click();
    await dialog.getByRole('textbox', { name: 'Stars' }).fill('1,000');
    await expect(figure(dialog, 'New balance')).toHaveText('1,100 stars');
    await dialog.getByRole('button', { name: 'Add 1,000 stars' }).dblclick();
    await expect(row).toContainText('1,100 stars');
    expect((await zoe.api('GET /api/users/me')).user.stars).toBe(1_100);
  });

  await test.step('the history shows it', async () => {
    await page.getByRole('button', { name: 'History: Zoë Quist' }).click();
    await expect(dialog.getByRole('row', { name: 'Prize for the <b>quiz</b>' })).toContainText(
      '+1,000',
    );
    await expectAccessibleInBothLooks(page, app);
    await page.keyboard.press('Escape');
  });

  await test.step('a removal whose reply is lost is made once, also from a new dialog', async () => {
    allowConsole(/ERR_FAILED/);
    await page.route('**/adjust-stars', (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    async function removeStars() {
      await page.getByRole('button', { name: 'Adjust stars: Zoë Quist' }).click();
      await dialog.getByRole('textbox', { name: 'Stars' }).fill('-200');
      await dialog.getByLabel('Reason').fill('Counted twice');
      await dialog.getByRole('button', { name: 'Remove 200 stars' }).click();
    }
    await removeStars();
    await expect(dialog).toContainText('No connection');
    await expect(dialog).toContainText('This adjustment got no answer, and may have been made.');
    await dialog.getByRole('button', { name: 'Cancel' }).click();
    await removeStars();
    await expect(dialog).toBeHidden();
    await expect(row).toContainText('900 stars');
    expect((await zoe.api('GET /api/users/me')).user.stars).toBe(900);
  });

  await test.step('any role but owner can be given', async () => {
    await pickRole(page, 'Zoë Quist', 'Moderator');
    await expect(row).toContainText('Moderator');
    expect((await zoe.api('GET /api/users/me')).user.role).toBe('moderator');

    await page.getByRole('searchbox').fill('');
    await page.getByLabel('Show role').selectOption('Owners');
    await page.getByRole('button', { name: 'Change role: Test Owner' }).click();
    await expect(dialog.getByRole('radio', { disabled: true })).toHaveCount(5);
    await expect(dialog).toContainText('Only an owner can appoint or change an owner.');
    await expectAccessibleInBothLooks(page, app);
  });
});

test('the last owner steps down only after naming another', async ({ page, app }) => {
  await app.as('viewer', { name: 'Heir' });
  await signIn(page, await app.owner());
  await page.goto('/admin/users');
  const dialog = page.getByRole('dialog');

  await pickRole(page, 'Test Owner', 'Viewer');
  await expect(dialog).toContainText('This is your own account');
  await expect(dialog.getByRole('alert')).toContainText('owner');
  await dialog.getByRole('button', { name: 'Cancel' }).click();

  await pickRole(page, 'Heir', 'Owner');
  await expect(page.getByRole('row', { name: 'Heir' })).toContainText('Owner');
  await pickRole(page, 'Test Owner', 'Viewer');
  await expect(page.getByText("Test Owner's role is now viewer")).toBeVisible();
  await expect(page.getByRole('heading', { name: 'User Management' })).toBeHidden();
});
