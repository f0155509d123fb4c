import { existingUser } from '#functions/people/users';
import { userSlot } from '#functions/store/entities/users';
import { overwrite, read } from '#functions/store/table';
import { expect, signIn, test } from './support/fixtures';

test('a buyer is found by an earlier address, with a warning of their stars', async ({
  page,
  app,
}) => {
  const viewer = await app.as('viewer', { name: 'Wren', email: 'work@example.com' });
  await app.buyStars(viewer);
  const slot = userSlot(viewer.id);
  await overwrite(slot, {
    ...existingUser(await read(slot)),
    primaryEmailAddress: 'home@example.com',
  });
  await app.idle();
  await signIn(page, await app.owner());
  await page.goto('/admin/privacy');
  await page.getByPlaceholder('Name or email').fill('work@example.com');
  await page.getByRole('button', { name: 'Find' }).click();
  await page.getByRole('button', { name: 'Erase Wren' }).click();
  await expect(page.getByRole('alertdialog')).toContainText(/They have .+ stars unspent/);
});

test('a tipper who is erased from their transaction is no longer on the page', async ({
  page,
  app,
}) => {
  const ada = await app.hostingGuest('Ada');
  await app.tip(ada.id, { name: 'Quillon', message: 'Saffron skies' });
  await app.idle();
  await signIn(page, await app.owner());
  await page.goto('/admin/transactions');
  await page.locator('tbody tr', { hasText: 'Saffron skies' }).click();
  await page.getByRole('button', { name: 'Erase this person' }).click();
  await page.getByRole('button', { name: 'Erase for good' }).click();
  await expect(page.getByText('The erasure is complete')).toBeVisible();
  await expect(page.getByText(/Quillon|Saffron/)).toHaveCount(0);
  await page.locator('tbody tr').first().click();
  await expect(page.getByRole('dialog')).toContainText('Erased viewer');
});

test('a request that was made by mistake is dismissed', async ({ page, app }) => {
  const viewer = await app.as('viewer', { name: 'Wren' });
  await viewer.api('PUT /api/users/me/erasure', { body: { requested: true } });
  await signIn(page, await app.owner());
  await page.goto('/admin/privacy');
  await page.getByRole('button', { name: 'Dismiss the request of Wren' }).click();
  await page.getByRole('button', { name: 'Dismiss', exact: true }).click();
  await expect(page.getByText('Nobody is waiting')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Requests' })).toBeFocused();
});
