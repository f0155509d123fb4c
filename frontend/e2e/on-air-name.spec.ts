import { expect, expectAccessible, signIn, test } from './support/fixtures';

test('a viewer with no name chooses one before sending, and changes it from the menu', async ({
  page,
  app,
}) => {
  await app.hostingGuest('Ada');
  await signIn(page, await app.as('viewer', { name: '', stars: 10 }));
  await page.goto('/dashboard');
  await page.getByRole('button', { name: /Support/ }).click();
  const support = page.getByRole('dialog', { name: 'Support Ada' });
  await expect(support).toContainText(/On air as Viewer \w{4}/);
  await support.getByLabel('Message (optional)').fill('Bravo');
  await support.getByRole('button', { name: 'Choose a name' }).click();

  const naming = page.getByRole('dialog', { name: 'Your on-air name' });
  const name = naming.getByRole('textbox');
  await name.fill('zoe@example.com');
  await name.press('Enter');
  await expect(naming.getByRole('alert')).toContainText('An email address cannot go on air');
  await expect(name).toHaveValue('zoe@example.com');
  await expectAccessible(page);
  await name.fill('Starfan');
  await name.press('Enter');
  await expect(support).toContainText('On air as Starfan');
  await expect(support.getByRole('button', { name: 'Change name' })).toBeFocused();
  await support.getByRole('button', { name: 'Send 10 Stars' }).click();
  await expect(support).toBeHidden();
  expect(await app.alerts()).toMatchObject([{ name: 'Starfan', message: 'Bravo' }]);

  const menu = page.getByRole('banner').getByRole('button', { name: /@example.com/ });
  await menu.click();
  await page.getByRole('menuitem', { name: 'On-Air Name' }).click();
  await expect(name).toHaveValue('Starfan');
  await expect(name).toBeFocused();
  await naming.getByRole('button', { name: "Use my account's name" }).click();
  await expect(page.getByText(/You go on air as Viewer \w{4}/)).toBeVisible();
  await expect(menu).toBeFocused();
});
