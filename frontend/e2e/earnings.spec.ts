import { expectAccessibleInBothLooks } from './support/both-looks';
import { figure } from './support/figures';
import { expect, expectAccessible, test } from './support/fixtures';
import { chooseForGuest, dueRow, openPayouts, returnToTab } from './support/payouts-page';

const MESSAGES = 55;

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test("a guest's private link shows their earnings until it is revoked", async ({
  page,
  newPage,
  app,
}) => {
  const owner = await app.owner();
  const ada = await app.hostingGuest({ name: 'Ada', sharePercent: 80 });
  await app.tip(ada.id, { amountCents: 1_000, message: 'The very first <b>cheer</b>' });
  await owner.api('POST /api/guests/{id}/clear-stars', { params: { id: ada.id }, body: {} });
  const fan = await app.as('viewer', { name: 'Fan', stars: 1_000 });
  for (let sent = 1; sent < MESSAGES; sent++) {
    const message = sent === MESSAGES - 1 ? 'W'.repeat(500) : `Bravo ${sent}`;
    await fan.api('POST /api/stars/send', { body: { guestId: ada.id, stars: 10, message } });
  }
  await app.idle();
  await openPayouts(page, owner);
  const dialog = page.getByRole('dialog');
  const phone = await newPage({ viewport: { width: 360, height: 740 } });

  async function makeLink(button: string) {
    await chooseForGuest(page, 'Ada', 'Private link');
    await dialog.getByRole('button', { name: button }).dblclick();
    await dialog.getByRole('button', { name: 'Copy' }).click();
    await expect(dialog.getByRole('button', { name: 'Copied' })).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  }

  await test.step('the guest reads it on a phone without signing in', async () => {
    await phone.goto(await makeLink('Create link'));
    await expect(phone.getByRole('heading', { name: 'Ada' })).toBeVisible();
    await expect(phone.getByText('$4.32')).toBeVisible();
    await expect(figure(phone, 'Paid to you so far')).toHaveText('$8.00');
    await expectAccessible(phone);

    await phone.getByRole('button', { name: 'Load older messages' }).click();
    const messages = phone.getByRole('list', { name: 'Messages' }).getByRole('listitem');
    await expect(messages).toHaveCount(MESSAGES);
    await expect(messages.last()).toContainText('The very first <b>cheer</b>');

    await phone.getByRole('tab', { name: 'Shows' }).click();
    await expect(phone.getByRole('table', { name: 'Appearances' })).toContainText('1,540 stars');
    await phone.getByRole('tab', { name: 'Statements' }).click();
    await phone.getByRole('button', { name: 'View statement' }).click();
    await expect(figure(phone.getByRole('dialog'), 'Amount paid')).toHaveText('$8.00');
    await phone.getByRole('button', { name: 'Done' }).click();
  });

  await test.step('a new link takes the place of the old one', async () => {
    await expectAccessibleInBothLooks(page, app);
    await dialog.getByRole('button', { name: 'Done' }).click();
    await expect(dueRow(page, 'Ada')).toContainText('Has link');
    const replacement = await makeLink('Replace link');
    await dialog.getByRole('button', { name: 'Done' }).click();

    await phone.reload();
    await expect(phone.getByText('This link no longer works')).toBeVisible();
    await phone.goto(replacement);
    await expect(phone.getByText('$4.32')).toBeVisible();
    await expect(phone.locator('html')).toHaveClass(/dark/);
    await expectAccessible(phone);
  });

  await test.step('revoking closes a page that is open', async () => {
    await chooseForGuest(page, 'Ada', 'Private link');
    await dialog.getByRole('button', { name: 'Revoke link' }).click();
    await expect(dueRow(page, 'Ada')).not.toContainText('Has link');
    await returnToTab(phone);
    await expect(phone.getByText('This link no longer works')).toBeVisible();
    await expect(phone.getByText('$4.32')).toHaveCount(0);
    await expectAccessible(phone);

    await phone.goto('/earnings#');
    await expect(phone.getByText('This link is incomplete')).toBeVisible();
  });
});
