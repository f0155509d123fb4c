import { expectAccessibleInBothLooks } from './support/both-looks';
import { expect, expectAccessible, signIn, test } from './support/fixtures';

test.use({ timezoneId: 'America/New_York' });

test('an admin adds, orders, edits and deletes packages', async ({ page, app }) => {
  const admin = await app.as('admin');
  const onSale = async () =>
    (await app.visitor().api('GET /api/stars/packages')).packages.map(({ name }) => name);
  await signIn(page, admin);
  await page.goto('/admin/store');
  await expect(page.getByRole('heading', { name: 'Star Packages Admin' })).toBeVisible();
  const dialog = page.getByRole('dialog');
  const row = page.getByRole('listitem').filter({ hasText: 'Finale' });

  await test.step('faults are named, and nothing typed is lost', async () => {
    await page.getByRole('button', { name: 'New Package' }).click();
    await dialog.getByLabel('Stars').fill('1,000');
    await dialog.getByLabel('Price').fill('0.10');
    await page.keyboard.press('Enter');
    await expect(dialog).toContainText('Enter a name.');
    await expect(dialog).toContainText('The minimum is $0.50.');
    await expect(dialog.getByLabel('Stars')).toHaveValue('1,000');
  });

  await test.step('a price that cannot cover the guests gets a warning', async () => {
    await dialog.getByLabel('Name').fill('Finale');
    await dialog.getByLabel('Price').fill('12');
    await expect(dialog).toContainText('A sale nets about $11.35');
    await expect(dialog).not.toContainText('You could lose');
    await dialog.getByLabel('Price').fill('7,5');
    await expect(dialog).toContainText('You could lose $3.02 on each sale');
  });

  await test.step('an offer is typed and shown in local time', async () => {
    await dialog.getByRole('checkbox', { name: 'Special offer' }).check();
    await dialog.getByLabel('Starts').fill('2099-03-08T02:30');
    await expect(dialog).toContainText('The clocks skip this time');
    await dialog.getByLabel('Starts').fill('2099-01-31T20:00');
    await dialog.getByLabel('Ends').pressSequentially('0201');
    await dialog.getByRole('button', { name: 'Add Package' }).click();
    await expect(dialog).toContainText('Enter both a date and a time');
    await expectAccessibleInBothLooks(page, app);

    await dialog.getByLabel('Ends').fill('2099-02-01T20:00');
    await dialog.getByRole('button', { name: 'Add Package' }).click();
    await expect(row).toContainText('Scheduled');
    await expect(row).toContainText('Jan 31, 2099, 8:00 PM – Feb 1, 2099, 8:00 PM');
    await expect(row).toContainText('Guests could be owed $3.02 more');
    expect((await admin.api('GET /api/admin/packages')).packages.at(-1)).toMatchObject({
      stars: 1_000,
      priceCents: 750,
      startsAt: '2099-02-01T01:00:00.000Z',
    });
    expect(await onSale()).not.toContain('Finale');
    await expectAccessibleInBothLooks(page, app);
  });

  await test.step('editing the window ends the offer, or puts it on sale', async () => {
    const setWindow = async (starts: string, ends: string) => {
      await page.getByRole('button', { name: 'Edit Finale' }).click();
      await dialog.getByLabel('Starts').fill(starts);
      await dialog.getByLabel('Ends').fill(ends);
      await dialog.getByRole('button', { name: 'Save Package' }).click();
    };
    await setWindow('', '2020-01-01T00:00');
    await expect(row).toContainText('Ended');
    await setWindow('2020-01-01T00:00', '');
    await expect(row).toContainText('On sale');
  });

  await test.step('the keyboard moves a package to the top', async () => {
    const [first, ...others] = (await onSale()).reverse();
    const up = page.getByRole('button', { name: 'Move Finale up' });
    await up.focus();
    for (let presses = 0; presses <= others.length; presses++) await page.keyboard.press('Enter');
    await expect(up).toBeFocused();
    await expect.poll(onSale).toEqual([first, ...others.reverse()]);

    await expect(up).toBeDisabled();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('button', { name: 'Move Finale down' })).toBeFocused();
    await expect.poll(async () => (await onSale()).indexOf('Finale')).toBe(1);
  });

  await test.step('deleting asks first', async () => {
    await page.getByRole('button', { name: 'Delete Finale' }).click();
    await expect(page.getByRole('alertdialog')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
    await expect(page.getByText('Package deleted')).toBeVisible();
    await expect(row).toHaveCount(0);
    expect(await onSale()).not.toContain('Finale');
  });
});
