import { expect, expectAccessible, setTheme, signIn, test } from './support/fixtures';

test('a viewer buys and sends stars by keyboard alone, and finds both in their history', async ({
  page,
  app,
}) => {
  const owner = await app.owner();
  const offer = {
    name: 'Opening night',
    description: 'For the premiere.',
    stars: 700,
    priceCents: 650,
    special: true,
    startsAt: '2020-01-01T18:00:00Z',
    endsAt: '2099-01-01T18:00:00Z',
  };
  await owner.api('POST /api/stars/packages', { body: offer });
  await owner.api('PUT /api/admin/policies', { body: { terms: 'Stars do not expire.' } });
  const ada = await app.hostingGuest('Ada');
  await signIn(page, await app.as('viewer', { name: 'Zoë' }));

  async function tabTo(name: string) {
    const hasFocus = () =>
      page.evaluate((name) => document.activeElement?.textContent === name, name);
    await expect(page.getByText(name, { exact: true }).first()).toBeVisible();
    for (let presses = 0; presses < 40 && !(await hasFocus()); presses++)
      await page.keyboard.press('Tab');
    expect(await hasFocus(), `${name} can be reached by Tab`).toBe(true);
  }
  async function press(name: string) {
    await tabTo(name);
    await page.keyboard.press('Enter');
  }

  await page.goto('/store');
  const card = page.getByRole('listitem').filter({ hasText: 'Opening night' });
  await expect(card).toContainText('SPECIAL');
  await expect(card).toContainText('$6.50');
  await expect(card).toContainText(/Limited Time Offer: Jan 1, 2020, 6:00.PM – Jan 1, 2099/);
  await expectAccessible(page);

  await press('Get 700 Stars');
  const purchase = page.getByRole('dialog', { name: 'Purchase Opening night' });
  await expect(purchase.getByRole('link', { name: 'terms' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Get 700 Stars' })).toBeFocused();
  await page.keyboard.press('Enter');
  await press('Continue to payment');
  await press('Cancel and go back');
  await expect(page.getByText('Purchase cancelled')).toBeVisible();
  await expect(page).toHaveURL('/store');
  await press('Get 700 Stars');
  await press('Continue to payment');
  await press('Pay $6.50');
  await expect(page.getByText('Your balance is now 700 stars.')).toBeVisible();

  await press('Support a guest');
  await expect(page.getByText('1 guest online')).toBeVisible();
  await expect(page.getByRole('region', { name: 'AVAILABLE STARS' })).toContainText('700');
  await expectAccessible(page);
  await press('Support');
  const dialog = page.getByRole('dialog', { name: 'Support Ada' });
  await expect(dialog.getByText('You have 700 stars available.')).toBeVisible();
  await expect(dialog.getByLabel('Number of Stars')).toBeFocused();
  await expect(dialog.getByRole('button', { name: 'Send 500 Stars', exact: true })).toBeVisible();
  await page.keyboard.type('200');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Sent 200 stars to Ada!')).toBeVisible();
  await expect(page.getByRole('status', { name: 'Your balance' })).toHaveText('500 stars');
  expect(await app.alerts()).toMatchObject([{ guestId: ada.id, stars: 200, name: 'Zoë' }]);

  await page.getByRole('link', { name: 'History' }).click();
  await expect(page.getByRole('row')).toHaveText([/Type/, /USAGE.*Ada.*-200/, /PURCHASE.*\+700/]);
  await expectAccessible(page);
});

test('the Support dialog prices anonymity and refuses what it cannot send', async ({
  page,
  app,
}) => {
  await app.hostingGuest('Ada');
  await setTheme(app, 'dark');
  await signIn(page, await app.as('viewer', { stars: 1_000 }));
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/dashboard');
  await expect(page.getByText('Live Now')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Support' }).click();

  const stars = page.getByLabel('Number of Stars');
  for (const [typed, problem] of [
    ['0', 'The minimum is 1.'],
    ['7,5', 'Enter a whole number, such as 100.'],
    ['1,001', 'That costs 1,001 stars, and you have 1,000.'],
  ]) {
    await stars.fill(typed);
    await stars.press('Enter');
    await expect(page.getByText(problem)).toBeVisible();
  }
  await page.getByLabel('Send anonymously').check();
  await stars.fill('600');
  await expect(page.getByText('That costs 1,200 stars, and you have 1,000.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Get more stars' }).click();
  await expect(page.getByRole('heading', { name: 'Buy Stars' })).toBeVisible();
  await page.goBack();
  await page.getByRole('button', { name: 'Support' }).click();
  await expect(stars).toHaveValue('600');

  await stars.fill('100');
  await expect(page.getByText('2x anonymity fee (recipient gets 100 stars)')).toBeVisible();
  await (await app.owner()).api('POST /api/admin/pricing', { body: { starMultiplier: 3 } });
  await page
    .getByRole('button', { name: 'Send 300 Stars Total (100 to recipient + 200 anonymity fee)' })
    .click();
  await expect(page.getByRole('status', { name: 'Your balance' })).toHaveText('700 stars');
  expect(await app.alerts()).toMatchObject([{ stars: 100, name: 'Anonymous' }]);

  for (const [path, text] of [
    ['/store', 'Stars'],
    ['/guests', 'Ada'],
    ['/history', 'Ada'],
  ]) {
    await page.goto(path);
    await expect(page.getByRole('main').getByText(text).last()).toBeVisible();
    await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
    await expectAccessible(page);
  }
});

test('the Guests page lists, searches and pages the panel', async ({ page, app, newPage }) => {
  const owner = await app.owner();
  await app.hostingGuest({ name: 'Zoë Adler', email: 'private@example.com' });
  const guests = Array.from({ length: 11 }, (_, index) => ({ name: `Panelist ${index + 10}` }));
  await owner.api('POST /api/guests/import', { body: { guests } });
  await signIn(page, await app.as('viewer', { stars: 10 }));
  await page.goto('/guests');

  const rows = page.getByRole('table', { name: 'Guests' }).locator('tbody tr');
  await expect(rows).toHaveText([/Zoë Adler.*Live/]);
  await page.getByRole('button', { name: 'Zoë Adler' }).click();
  await expect(page.getByRole('table', { name: 'Appearances' }).locator('tbody tr')).toHaveCount(1);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Support' }).click();
  await expect(page.getByRole('dialog', { name: 'Support Zoë Adler' })).toBeVisible();
  await expect(page.getByLabel('Send anonymously')).toBeHidden();
  await page.getByRole('button', { name: 'Cancel' }).click();

  await page.getByRole('tab', { name: 'All Panelists' }).click();
  await expect(rows).toHaveCount(10);
  const offline = rows.filter({ hasText: 'Panelist 10' });
  await expect(offline).toContainText(/N\/A.*Offline/);
  await expect(offline.getByRole('button', { name: 'Support' })).toBeDisabled();
  await expectAccessible(page);
  await page.getByLabel('Rows per page').selectOption('5');
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(page.getByText('6–10 of 12')).toBeVisible();

  await page.getByPlaceholder('Search guests...').fill(' ZOE ');
  await expect(rows).toHaveText([/Zoë Adler/]);
  await page.getByPlaceholder('Search guests...').fill('private@');
  await expect(page.getByText('No guests found')).toBeVisible();

  const adminPage = await newPage();
  await signIn(adminPage, owner);
  await adminPage.goto('/guests');
  await adminPage.getByRole('tab', { name: 'All Panelists' }).click();
  await expect(adminPage.getByText('1–10 of 12')).toBeVisible();
  await adminPage.getByPlaceholder('Search guests...').fill('private@');
  await expect(adminPage.locator('tbody tr')).toHaveText([/Zoë Adler/]);
});
