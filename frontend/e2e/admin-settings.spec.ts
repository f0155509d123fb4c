import { seedDemo } from '../../infra/local/demo';
import {
  button,
  chooseFile,
  expectToast,
  mediaFile,
  openTab,
  region,
} from './support/admin-dashboard';
import { expect, expectAccessible, setTheme, signIn, test } from './support/fixtures';

test('donation settings are saved, and any filter word can be added and removed', async ({
  page,
  app,
}) => {
  const owner = await openTab(page, app, 'settings');
  const anonymous = page.getByRole('switch', { name: 'Allow anonymous donations' });
  const chips = page.getByRole('list', { name: 'Filtered words' }).getByRole('listitem');

  await anonymous.click();
  await expectToast(page, 'Settings saved successfully');
  await page.getByRole('switch', { name: 'Accept public tips' }).click();
  await expectToast(page, 'Public tips are closed');
  await page.getByLabel('Smallest tip').fill('7,5');
  await page.getByLabel('Largest tip').fill('5');
  await expect(page.getByText('The minimum is $7.50.')).toBeVisible();
  await page.getByLabel('Largest tip').fill('143.20');
  await button(page, 'Save Limits').click();
  await expectToast(page, 'Settings saved successfully');
  expect((await owner.api('GET /api/public/show')).settings).toMatchObject({
    allowAnonymousDonations: false,
    publicTipsOpen: false,
    minDonationCents: 750,
    maxDonationCents: 14_320,
  });
  await owner.api('PUT /api/settings/donation-overlay', {
    body: { allowAnonymousDonations: true },
  });
  await expect(anonymous).toBeChecked();

  await page.getByLabel('Filter word', { exact: true }).fill('and/or');
  await page.keyboard.press('Enter');
  await expectToast(page, 'Filter added successfully');
  await button(page, 'Paste a List').click();
  await page.getByRole('textbox', { name: 'Words' }).fill('100%, why?\n..\n\ntwo words,a+b%20');
  await expectAccessible(page);
  await button(page, 'Add Words').click();
  await expectToast(page, '5 filters added successfully');
  await expectAccessible(page);
  for (const word of ['and/or', '100%', 'why?', '..', 'two words', 'a+b%20']) {
    await button(page, `Remove ${word}`).click();
    await expectToast(page, 'Filter removed successfully');
  }
  await expect(chips).toHaveCount(0);
  expect(await owner.api('GET /api/filters')).toEqual({ words: [] });
});

test('the checklist leads a new producer to a test alert on air', async ({
  page,
  app,
  context,
  newPage,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const owner = await app.owner();
  await signIn(page, owner);
  await page.goto('/admin/dashboard');
  const checklist = region(page, 'Set-up checklist');
  await expect(checklist).toContainText('1 of 8 steps done');
  await expect(checklist).toContainText('Test mode');
  await expectAccessible(page);

  await checklist.getByRole('link', { name: 'Set region' }).click();
  await region(page, 'Region').getByLabel('Currency').selectOption('jpy');
  await expect(page.getByText('tips from ¥100 to ¥50,000')).toBeVisible();
  await button(page, 'Save Region').click();
  await expect(page.getByLabel('Largest tip')).toHaveValue('50000');

  await checklist.getByRole('link', { name: 'Set name and logo' }).click();
  await expect(region(page, 'Organization')).toBeFocused();
  await page.getByLabel('Organization name').fill('Friday Panel');
  await chooseFile(page, 'Upload Image', mediaFile('avatar.png'), region(page, 'Organization'));
  await expect(page.getByLabel('Logo URL')).toHaveValue(/^\/media\/images\//);
  await button(page, 'Save Organization').click();
  await expect(page).toHaveTitle('Admin Dashboard · Friday Panel | Ovation');

  await checklist.getByRole('link', { name: 'Write policies' }).click();
  const policies = { terms: 'Be kind.', refundPolicy: 'Ask us.', contactEmail: 'hi@example.com' };
  await page.getByLabel('Terms', { exact: true }).fill(policies.terms);
  await page.getByLabel('Refund policy', { exact: true }).fill(policies.refundPolicy);
  await page.getByLabel('Contact email').fill(policies.contactEmail);
  await page.reload();
  await button(page, 'Save Policies').click();
  await expect(checklist).toContainText('4 of 8 steps done');
  expect(await owner.api('GET /api/public/policies')).toMatchObject({ policies });

  await checklist.getByRole('link', { name: 'Go to guests' }).click();
  await expect(button(page, 'New Guest')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.getByLabel('Guest Name').fill('Ada');
  await page.keyboard.press('Enter');

  await button(checklist, 'Copy address').click();
  await expect(checklist).toContainText('6 of 8 steps done');
  const obs = await newPage();
  await obs.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(obs.locator('[data-overlay]')).toHaveAttribute('data-link', 'socket');
  await button(checklist, 'Send test alert').click();
  await expect(checklist).toContainText('All done');

  await button(checklist, 'Hide').click();
  await expect(checklist).toBeHidden();
  await page.reload();
  await button(page, 'Set-up checklist').click();
  await expect(checklist).toBeVisible();
});

test('the checklist leads out of the demo, and test payments stay marked', async ({
  page,
  app,
  newPage,
}) => {
  // A host seeds only once, and this one serves many tests.
  await app.host.notes.set('demo', 'begun');
  await seedDemo(app.host);
  await signIn(page, await app.owner());
  await page.goto('/admin/dashboard');
  const checklist = region(page, 'Set-up checklist');
  await expect(checklist).toContainText('1 of 8 steps done, and the demo is still on');
  await expect(checklist).toContainText('The first checkout or star fixes it at USD for good');

  await app.tip((await app.visitor().api('GET /api/public/show')).guests[0].id);
  await page.reload();
  await expect(checklist.getByRole('status')).toContainText(/now fixed at USD.*empty data folder/);
  const firstStep = checklist.getByRole('listitem').first();
  await expect(firstStep).toContainText('Language and time zoneThe currency is fixed at USD.');

  await button(checklist, 'Start your own show').click();
  await page.getByLabel('Your show’s name').fill('Friday Panel');
  await expectAccessible(page);
  await button(page, 'Remove the demo').click();
  await expectToast(page, 'The demo is gone.');
  await expect(page).toHaveTitle('Admin Dashboard · Friday Panel | Ovation');
  await expect(page.getByText(/demo/i)).toHaveCount(0);

  const mark = 'Test mode: no card is charged';
  await expect(page.getByText(mark)).toBeVisible();
  await page.getByRole('link', { name: 'Buy Stars' }).click();
  await expect(page.getByRole('heading', { name: 'Buy Stars' })).toBeVisible();
  await expect(page.getByText(mark)).toBeVisible();
  const phone = await newPage();
  await phone.goto('/guest-donate');
  await expect(phone.getByText(mark)).toBeVisible();
});

test('each part says so when it cannot load, and loads on a retry', async ({
  page,
  app,
  allowConsole,
}) => {
  allowConsole(/status of 500/);
  const reads =
    /api\/(guests\?|admin\/pricing|stars\/admin|theme|notification-|videos|settings|filters)/;
  await page.route(reads, (route) => route.fulfill({ status: 500, json: {} }));
  await openTab(page, app, 'guests');

  for (const [tab, ...texts] of [
    ['Guests', 'Initialization failed', 'Failed to fetch conversion rate'],
    ['Star Transactions', 'Failed to load transactions. Please try again later.'],
    ['Theme', 'Failed to load theme settings. Using default theme.'],
    ['Notification Sounds', 'Failed to load sound. Please try again.', 'Failed to load video'],
    ['Settings', 'Failed to load settings', 'Failed to fetch filters'],
  ]) {
    await page.getByRole('tab', { name: tab }).click();
    const panel = page.getByRole('tabpanel', { name: tab });
    for (const text of texts) await expect(panel).toContainText(text);
  }
  await page.unroute(reads);
  await button(region(page, 'Donation Settings'), 'Try again').click();
  await expect(page.getByLabel('Largest tip')).toHaveValue('500.00');
});

test('every tab is accessible on a phone in the dark theme', async ({ page, app }) => {
  await app.tip((await app.hostingGuest('W'.repeat(60))).id, { message: 'W'.repeat(500) });
  await setTheme(app, 'dark');
  await page.setViewportSize({ width: 360, height: 740 });
  await signIn(page, await app.owner());
  await page.goto('/admin/dashboard');

  for (const [tab, content] of [
    ['Guests', 'Save Pricing'],
    ['Star Transactions', 'Next page'],
    ['Theme', 'Save Theme'],
    ['Notification Sounds', 'Save Settings'],
    ['Settings', 'Save Policies'],
  ] as const) {
    await page.getByRole('tab', { name: tab }).click();
    await expect(button(page, content)).toBeVisible();
    await expectAccessible(page);
  }
  await page.getByRole('tab', { name: 'Star Transactions' }).click();
  const amount = page.getByRole('columnheader', { name: 'Amount' });
  await amount.evaluate((cell) => scrollBy(0, cell.getBoundingClientRect().top - 300));
  await expect(amount).toBeInViewport({ ratio: 0.9 });
  await page.locator('tbody tr').first().click();
  await button(page, 'Refund…').click();
  await expectAccessible(page);
});
