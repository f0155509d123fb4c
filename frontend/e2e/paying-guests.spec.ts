import { text } from 'node:stream/consumers';
import { linkOf } from '../../test/payouts';
import { figure } from './support/figures';
import { expect, expectAccessible, test } from './support/fixtures';
import { chooseForGuest, dueRow, openPayouts } from './support/payouts-page';

test('two guests are paid by hand at once, with a file, though the reply is lost', async ({
  page,
  app,
  allowConsole,
}) => {
  allowConsole(/ERR_FAILED/);
  const ada = await app.hostingGuest({ name: 'Ada', email: 'ada@example.com', sharePercent: 70 });
  const ben = await app.hostingGuest('Ben');
  await app.tip(ada.id, { amountCents: 2_000 });
  await app.tip(ben.id);
  await app.host.stripe.dispute((await app.tip(ben.id)).orderId, 'warning_needs_response');
  await app.idle();
  await openPayouts(page, await app.owner());
  const dialog = page.getByRole('dialog');

  await page.getByRole('button', { name: 'Pay guests' }).click();
  await expect(figure(dialog, 'Total')).toHaveText('$19.00');
  await dialog.getByLabel('Reference').fill('May');
  await dialog.getByRole('button', { name: 'PayPal file' }).click();
  await expect(dialog).toContainText('None is known for Ben.');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Leave them out' }).click();
  const downloading = page.waitForEvent('download');
  await dialog.getByRole('button', { name: 'PayPal file' }).click();
  expect(await text(await (await downloading).createReadStream())).toBe(
    `ada@example.com,14.00,USD,${ada.id},May,PAYPAL\r\n`,
  );

  await dialog.getByRole('checkbox', { name: 'Ben' }).check();
  await page.route('**/api/admin/payouts', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  const mark = dialog.getByRole('button', { name: 'Mark 2 guests as paid' });
  await mark.click();
  await expect(dialog).toContainText('No connection');
  await mark.click();
  await expect(dialog).toContainText('Marked as paid: $19.00 to 2 guests');
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect(figure(page, 'Due now')).toHaveText('$5.00');
  await page.getByRole('button', { name: 'View statement for Ada' }).click();
  await expect(dialog).toContainText('May');
  await expect(figure(dialog, 'Show of')).toHaveText('$14.00');
  await dialog.getByRole('button', { name: 'Done' }).click();

  // So that a refund of her paid tip takes back the $14 that she got.
  await chooseForGuest(page, 'Ada', 'Change share');
  await expect(dialog.getByLabel('The new share applies to')).toHaveValue('future');
});

test('a guest sets up Stripe from their link, and is paid once an admin confirms it', async ({
  page,
  newPage,
  app,
}) => {
  const ada = await app.hostingGuest({ name: 'Ada', sharePercent: 70 });
  await app.tip(ada.id, { amountCents: 2_000 });
  await openPayouts(page, await app.owner());
  const dialog = page.getByRole('dialog');
  await page.getByRole('switch', { name: 'Pay guests through Stripe Connect' }).click();
  await expect(page.getByRole('button', { name: 'Pay by Stripe' })).toBeVisible();

  const phone = await newPage({ viewport: { width: 360, height: 740 } });
  await phone.goto(`/earnings#key=${(await linkOf(app, ada)).key}`);
  const carryOn = phone.getByRole('button', { name: 'Continue to Stripe' });
  await phone.getByLabel('Your email').fill('ada@example.com');
  await phone.getByLabel('Country of your bank').selectOption('Brazil');
  await carryOn.click();
  await expect(
    phone.getByText("Stripe cannot send this show's money to that country"),
  ).toBeVisible();
  await expectAccessible(phone);
  await phone.getByLabel('Country of your bank').selectOption('Canada');
  await carryOn.click();
  await phone.getByLabel('Legal name').fill('Ada King');
  await phone.getByRole('button', { name: 'Finish', exact: true }).click();
  await expect(phone.getByText('Your account is set up.')).toBeVisible();

  await chooseForGuest(page, 'Ada', 'Stripe account');
  await expect(figure(dialog, 'Holder')).toHaveText('Ada King');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Confirm account' }).click();
  await expect(dueRow(page, 'Ada')).toContainText('Stripe: ready');
  await page.getByRole('button', { name: 'Pay by Stripe' }).click();
  await dialog.getByRole('button', { name: 'Send $14.00' }).click();
  await expect(dialog).toContainText('Sent $14.00 to 1 guest');

  await phone.reload();
  await expect(figure(phone, 'Paid to you so far')).toHaveText('$14.00');
});
