import type { Page } from '@playwright/test';
import {
  breakCall,
  button,
  chooseFile,
  expectToast,
  mediaFile,
  openTab,
  region,
} from './support/admin-dashboard';
import { expect, expectAccessible, test } from './support/fixtures';
import { pickFromMenu } from './support/row-menu';

const rows = (page: Page, list: string) => region(page, list).getByRole('listitem');
const row = (page: Page, name: string) => page.getByRole('listitem').filter({ hasText: name });

async function choose(page: Page, name: string, item: string) {
  await button(page, `More actions for ${name}`).click();
  await pickFromMenu(page, item);
}

test('a guest is added, edited, put on air, given a history and deleted', async ({
  page,
  app,
  allowConsole,
}) => {
  allowConsole(/status of 500/, /missing\.png/);
  await (await app.owner()).api('POST /api/guests', { body: { name: 'Ada Okafor' } });
  // Noon for this browser is the next day there, and a recorded appearance must keep its day.
  const locale = { timeZone: 'Pacific/Kiritimati' };
  await (await app.owner()).api('PUT /api/settings/locale', { body: locale });
  const owner = await openTab(page, app, 'guests');
  const dialog = page.getByRole('dialog');
  const question = page.getByRole('alertdialog');

  await button(page, 'New Guest').click();
  await dialog.getByLabel('Guest Name').fill('   ');
  await button(dialog, 'Add Guest').click();
  await expect(dialog).toContainText('Guest name is required.');
  await dialog.getByLabel('Guest Name').fill('Zoë Müller');
  await dialog.getByLabel('Email').fill('Zoe@Example.com');
  await expect(dialog).toContainText('A $1.00 card tip falls $0.33 short.');
  await chooseFile(page, 'Upload Image', mediaFile('avatar.png'));
  await expect(dialog.locator('img')).toHaveJSProperty('naturalWidth', 64);
  await expectAccessible(page);
  await dialog.getByLabel('Share (%)').fill('60%');
  await expect(dialog).not.toContainText('after card fees');

  const mend = await breakCall(page, 'POST /api/guests');
  await button(dialog, 'Add Guest').click();
  await expect(dialog).toContainText('Failed to add guest');
  await mend();
  await button(dialog, 'Add Guest').dblclick();
  await expectToast(page, 'Guest added successfully');
  await expect(rows(page, 'Available Guests')).toHaveText([/Ada Okafor/, /Zoë Müller/]);
  const { guests } = await owner.api('GET /api/guests');
  expect(guests[1]).toMatchObject({ email: 'zoe@example.com', sharePercent: 60 });

  await page.getByRole('searchbox', { name: 'Search guests' }).fill(' zoe mu');
  await expect(rows(page, 'Available Guests')).toHaveText([/Zoë Müller/]);
  await button(page, 'Add to Show').click();
  await expect(rows(page, 'Current Show Guests')).toHaveCount(1);
  await page.getByRole('searchbox', { name: 'Search guests' }).clear();
  await button(page, 'Add to Show').click();
  await expect(rows(page, 'Current Show Guests')).toHaveText([/Zoë Müller/, /Ada Okafor/]);
  await expectAccessible(page);

  await button(page, 'End Show').click();
  await expect(question).toContainText('unhost all 2 guests');
  await expectAccessible(page);
  await button(question, 'Cancel').click();
  await button(row(page, 'Ada Okafor'), 'Remove').click();
  await expect(rows(page, 'Available Guests')).toHaveText([/Ada Okafor/]);
  await button(page, 'End Show').click();
  await expect(question).toContainText('unhost 1 guest and');
  await button(question, 'End Show').click();
  await expectToast(page, 'The show has ended');
  await expect(rows(page, 'Current Show Guests')).toHaveCount(0);
  await expect(button(page, 'End Show')).toBeDisabled();

  await choose(page, 'Zoë Müller', 'Edit Guest');
  await dialog.getByLabel('Guest Name').fill('Zoë Meier');
  await owner.api('PATCH /api/guest-history/{id}/profile', {
    params: { id: guests[1].id },
    body: { sharePercent: 55 },
  });
  await dialog.getByLabel('Avatar URL').fill(`${app.url}/media/images/missing.png`);
  await page.keyboard.press('Enter');
  await expectToast(page, 'Guest updated successfully');
  await expect(row(page, 'Zoë Meier')).toHaveText(/^ZZoë Meier/);
  await expect(button(page, 'More actions for Zoë Meier')).toBeFocused();

  await choose(page, 'Zoë Meier', 'Profile and History');
  await dialog.getByLabel('Bio').fill('Comedian');
  await button(dialog, 'Save Bio').click();
  await expectToast(page, 'Guest updated successfully');
  await dialog.getByLabel('Date').fill('2024-03-09');
  await dialog.getByLabel('Notes').fill('The pilot');
  await button(dialog, 'Record Appearance').click();
  await expectToast(page, 'Appearance recorded');
  await expect(dialog.locator('tbody tr')).toHaveText([/Show report/, /Mar 9, 2024The pilot/]);
  await expectAccessible(page);
  await button(dialog, 'Close').click();
  await expect(row(page, 'Zoë Meier')).toContainText('2 appearances');

  await choose(page, 'Ada Okafor', 'Delete Guest');
  await expect(question).toContainText('cannot be undone');
  await expectAccessible(page);
  await button(question, 'Delete').click();
  await expectToast(page, 'Guest deleted successfully');
  expect((await owner.api('GET /api/guests')).guests).toMatchObject([
    { bio: 'Comedian', email: 'zoe@example.com', sharePercent: 55 },
  ]);

  for (const [name, path] of [
    ['Star Packages Admin', '/admin/store'],
    ['Control room', '/admin/monitor'],
    ['User Management', '/admin/users'],
  ]) {
    await page.getByRole('link', { name }).click();
    await expect(page).toHaveURL(path);
    await page.goBack();
  }
});

test('totals rise live, only the stars seen are cleared, and pricing is saved', async ({
  page,
  app,
}) => {
  const guest = await app.hostingGuest('Ada');
  const viewer = await app.as('viewer', { stars: 500 });
  const send = (stars: number) =>
    viewer.api('POST /api/stars/send', { body: { guestId: guest.id, stars } });
  const owner = await openTab(page, app, 'guests');

  await button(page, 'More actions for Ada').click();
  const clearings = page.getByRole('menuitem', { name: 'No stars to clear', disabled: true });
  await expect(clearings).toHaveCount(2);
  await page.keyboard.press('Escape');

  await send(300);
  await expect(row(page, 'Ada')).toContainText('300 stars');
  await choose(page, 'Ada', 'Delete Guest');
  await expect(page.getByRole('alertdialog')).toContainText('still owed 300 stars');
  await button(page, 'Cancel').click();

  await choose(page, 'Ada', 'Clear 300 Stars (Mark as Paid)');
  await send(40);
  await app.idle();
  await button(page, 'Mark as Paid').click();
  await expectToast(page, "Cleared Ada's stars (marked as paid)");
  await button(page, 'Done').click();
  await expect(row(page, 'Ada')).toContainText('40 stars340 tonight300 used');
  await choose(page, 'Ada', 'Clear 40 Stars (No payment)');
  await expect(page.getByRole('alertdialog')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Clear without payment').click();
  await expectToast(page, "Cleared Ada's accumulated stars");
  await expect(row(page, 'Ada')).toHaveText(/Ada0 stars340 tonight300 used/);

  const pricing = region(page, 'Pricing Settings');
  await pricing.getByLabel('Stars per Dollar').fill('1,000');
  await pricing.getByLabel('Star Multiplier').fill('0');
  await button(pricing, 'Save Pricing').click();
  await expect(pricing).toContainText('The minimum is 1.');
  await expect(pricing.getByLabel('Star Multiplier')).toBeFocused();
  await pricing.getByLabel('Star Multiplier').fill('3');
  await page.route('**/api/admin/pricing', async (route) => {
    if (route.request().method() === 'POST') await pricing.getByLabel('Star Multiplier').fill('4');
    await route.continue();
  });
  await button(pricing, 'Save Pricing').click();
  await expectToast(page, 'Conversion rate updated successfully!');
  await expect(pricing.getByLabel('Star Multiplier'), 'typed during the save').toHaveValue('4');
  await button(pricing, 'Discard').click();
  await expect(pricing.getByLabel('Star Multiplier')).toHaveValue('3');
  expect(await owner.api('GET /api/admin/pricing')).toEqual({
    conversionRate: 1_000,
    starMultiplier: 3,
  });
});

test('a spreadsheet is previewed and imported, and a second import adds nobody', async ({
  page,
  app,
}) => {
  const panelists = Array.from({ length: 200 }, (_, n) => `Panelist ${n};;`);
  const lines = ['Season 3;;', '', 'NAME;E-mail;Share', 'Zoë;zoe@example.com;70%', 'Lee;lee@;'];
  const text = `\uFEFF${[...lines, ...panelists, 'ZOË;zoe@example.com;'].join('\r\n')}`;
  const file = (encoding: BufferEncoding) => ({
    name: 'guests.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(text, encoding),
  });
  const owner = await openTab(page, app, 'guests');
  const dialog = page.getByRole('dialog');

  await button(page, 'Import List').click();
  await chooseFile(page, 'Choose File', file('latin1'));
  await expect(dialog).toContainText('choose Save As and pick "CSV UTF-8"');
  await chooseFile(page, 'Choose File', file('utf8'));
  await expect(dialog).toContainText('201 new, 1 already known, 1 left out');
  await expect(dialog).toContainText('Line 5: "lee@" is not a valid email address.');
  await expectAccessible(page);
  expect((await owner.api('GET /api/guests')).guests).toEqual([]);
  await button(dialog, 'Import 201 guests').click();
  await expectToast(page, 'Imported 201 guests');
  await expect(rows(page, 'Available Guests')).toHaveCount(50);

  await button(page, 'Import List').click();
  await chooseFile(page, 'Choose File', file('utf8'));
  await expect(dialog).toContainText('0 new, 202 already known');
  await expect(button(dialog, 'Import 0 guests')).toBeDisabled();
  const { guests } = await owner.api('GET /api/guests');
  expect(guests).toHaveLength(201);
  expect(guests.at(-1)).toMatchObject({ name: 'Zoë', email: 'zoe@example.com', sharePercent: 70 });
});

test('a workbook is imported, and so is a list whose columns are chosen by hand', async ({
  page,
  app,
}) => {
  const owner = await openTab(page, app, 'guests');
  const dialog = page.getByRole('dialog');
  await button(page, 'Import List').click();
  await chooseFile(page, 'Choose File', 'test/fixtures/guests/panel.xlsx');
  await expect(dialog).toContainText('Line 1 is above the header: "Season 3"');
  await button(dialog, 'Import 2 guests').click();
  await expectToast(page, 'Imported 2 guests');

  await button(page, 'Import List').click();
  const buffer = Buffer.from('Wer;Post\nSam;\nSam;a@example.com\nSam;b@example.com');
  await chooseFile(page, 'Choose File', { name: 'gäste.csv', mimeType: 'text/csv', buffer });
  await expect(dialog).toContainText('Choose the one that holds names.');
  await dialog.getByLabel('Wer', { exact: true }).selectOption('Full name');
  await dialog.getByLabel('Post', { exact: true }).selectOption('Email');
  await expect(dialog).toContainText('3 new, 0 already known');
  await expectAccessible(page);
  await button(dialog, 'Import 3 guests').click();
  await expectToast(page, 'Imported 3 guests');
  const { guests } = await owner.api('GET /api/guests');
  expect(guests.map(({ name, email }) => `${name} ${email}`).sort()).toEqual([
    'Anna Bianchi null',
    'Anna Rossi rossi@example.com',
    'Sam a@example.com',
    'Sam b@example.com',
    'Sam null',
  ]);
});
