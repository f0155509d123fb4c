import { button, expectToast, openTab, region } from './support/admin-dashboard';
import { expect, expectAccessible, test } from './support/fixtures';
import { pickFromMenu } from './support/row-menu';

test("a stale form leaves another admin's changes in place", async ({ page, app }) => {
  const guest = await app.hostingGuest('Ada');
  const other = await app.as('admin');
  app.host.sockets.losingPushes = true;
  await openTab(page, app, 'guests');

  /** Edits one field, lets the other admin change the record meanwhile, and saves. */
  async function race(
    label: string,
    typed: string,
    theirChange: () => Promise<unknown>,
    save: string,
  ) {
    await page.getByLabel(label, { exact: true }).fill(typed);
    await theirChange();
    const saved = page.waitForResponse((reply) => reply.request().method() !== 'GET');
    await button(page, save).click();
    return (await saved).json();
  }
  const send = (call: Parameters<typeof other.api>[0], body: object, id?: string) => () =>
    other.api(call, { params: { id }, body } as never);
  const showTab = (name: string) => page.getByRole('tab', { name, exact: true }).click();

  const pricing = send('POST /api/admin/pricing', { starMultiplier: 5 });
  expect(await race('Stars per Dollar', '90', pricing, 'Save Pricing')).toEqual({
    conversionRate: 90,
    starMultiplier: 5,
  });

  await button(page, 'More actions for Ada').click();
  await pickFromMenu(page, 'Edit Guest');
  const rename = send('PUT /api/guests/{id}', { name: 'Ada King' }, guest.id);
  expect(await race('Share (%)', '60', rename, 'Save Guest')).toMatchObject({
    guest: { name: 'Ada King', sharePercent: 60 },
  });

  await showTab('Theme');
  const theme = send('POST /api/theme', { borderRadius: 3 });
  expect(await race('Primary', '#004400', theme, 'Save Theme')).toMatchObject({
    theme: { primaryColor: '#004400', borderRadius: 3 },
  });

  await showTab('Notification Sounds');
  const alerts = send('PUT /api/settings/donation-overlay', { notificationDuration: 9_000 });
  expect(await race('Max Message Length', '99', alerts, 'Save Settings')).toMatchObject({
    maxMessageLength: 99,
    notificationDuration: 9_000,
  });

  await showTab('Settings');
  const tips = send('PUT /api/settings/donations', { maxDonationCents: 9_900 });
  expect(await race('Smallest tip', '2', tips, 'Save Limits')).toMatchObject({
    minDonationCents: 200,
    maxDonationCents: 9_900,
  });
  const name = send('PUT /api/organizations/current', { name: 'Theirs' });
  const logoUrl = '/media/images/logo';
  await page.route(`**${logoUrl}`, (route) =>
    route.fulfill({ path: 'test/fixtures/media/avatar.png' }),
  );
  expect(await race('Logo URL', logoUrl, name, 'Save Organization')).toMatchObject({
    organization: { name: 'Theirs', logoUrl },
  });
  const terms = send('PUT /api/admin/policies', { terms: 'Be kind.' });
  expect(await race('Refund policy', 'Ask us.', terms, 'Save Policies')).toMatchObject({
    policies: { terms: 'Be kind.', refundPolicy: 'Ask us.' },
  });

  await page.getByRole('link', { name: 'Set up', exact: true }).click();
  await page.getByRole('link', { name: 'Star Packages Admin' }).click();
  await button(page, 'Edit Cheer').click();
  const price = send('PUT /api/stars/packages/{id}', { priceCents: 999 }, 'cheer');
  expect(await race('Description', 'Hello', price, 'Save Package')).toMatchObject({
    package: { description: 'Hello', priceCents: 999 },
  });
});

test('the toolbar saves the form in view, covers nothing, and edits are not left unawares', async ({
  page,
  app,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const owner = await openTab(page, app, 'theme');
  const toolbar = page.getByRole('complementary', { name: 'Page text' });

  await page.getByLabel('Border Radius').fill('3');
  await button(toolbar, 'Save Changes').click();
  await expectToast(page, 'Theme settings saved successfully!');

  await page.getByLabel('Border Radius').fill('20');
  await page.getByRole('tab', { name: 'Settings' }).click();
  await page.getByLabel('Smallest tip').fill('2');
  await button(toolbar, 'Save Changes').click();
  await expectToast(page, 'Press Save Theme there.');
  await expectToast(page, 'Settings saved successfully');
  expect(await owner.api('GET /api/public/show')).toMatchObject({
    theme: { borderRadius: 3 },
    settings: { minDonationCents: 200 },
  });

  const toolbarTop = (await toolbar.boundingBox())?.y ?? 0;
  await page.getByLabel('Smallest tip').focus();
  for (let presses = 0; presses < 12; presses += 1) {
    await page.keyboard.press('Tab');
    const top = await page.evaluate(() => document.activeElement?.getBoundingClientRect().top);
    expect(top, 'the focused control starts above the toolbar').toBeLessThan(toolbarTop - 20);
  }
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const footer = await page
    .getByRole('contentinfo')
    .evaluate((end) => end.getBoundingClientRect().bottom);
  expect(Math.floor(footer)).toBeLessThanOrEqual(toolbarTop);

  await page.getByLabel('Organization name').fill('Friday Panel');
  await page.getByRole('link', { name: 'Policies and contact' }).click();
  const question = page.getByRole('alertdialog');
  await expect(question).toContainText('Save Theme and Save Organization');
  await expectAccessible(page);
  await button(question, 'Leave').click();
  await expect(page).toHaveURL('/policies');
  await expect(page.getByLabel('Organization name')).toHaveCount(0);
  await page.goBack();
  await expect(region(page, 'Organization')).toContainText('Unsaved changes');
  await expect(page.getByLabel('Organization name')).toHaveValue('Friday Panel');
});
