import { parse } from 'csv-parse/sync';
import { readFile } from 'node:fs/promises';
import { breakCall, button, expectToast, openTab } from './support/admin-dashboard';
import { expect, expectAccessible, test } from './support/fixtures';

test('the ledger is paged, searched and exported as a spreadsheet reads it', async ({
  page,
  app,
  allowConsole,
}) => {
  allowConsole(/status of 500/);
  const { id: guestId } = await app.hostingGuest('Ada');
  const zoe = await app.as('viewer', { name: 'Zoë', stars: 500 });
  for (let stars = 1; stars <= 10; stars++) {
    await zoe.api('POST /api/stars/send', { body: { guestId, stars } });
  }
  await zoe.api('POST /api/stars/send', { body: { guestId, stars: 50, message: '=1+1' } });
  await app.idle();
  await openTab(page, app, 'transactions');
  const rows = page.locator('tbody tr');
  const search = page.getByRole('searchbox', { name: 'Search transactions' });

  await expect(page.getByText('1–10 of 12')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Next page').click();
  await expect(rows).toHaveText([/USAGE-1 star/, /ADJUSTMENT\+500 stars/]);
  await search.fill('nobody');
  await expect(page.getByText('No transactions found')).toBeVisible();
  await search.fill('=1+1');
  await expect(page.getByText('1–1 of 1')).toBeVisible();
  await rows.first().press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Message=1+1');
  await expect(button(page, 'Refund…')).toHaveCount(0);
  await button(page, 'Close').click();
  await search.clear();
  await page.getByLabel('Rows per page').selectOption('25');
  await expect(rows).toHaveCount(12);

  const mend = await breakCall(page, 'POST /api/stars/admin/transactions/export');
  await button(page, 'Export CSV').click();
  await expect(page.getByRole('alert')).toHaveText(
    'Failed to export transactions. Please try again later.',
  );
  await mend();

  app.host.bus.pause();
  const downloading = page.waitForEvent('download');
  await button(page, 'Export CSV').click();
  await expect(page.getByRole('progressbar', { name: 'Preparing the export' })).toBeVisible();
  app.host.bus.resume();
  const download = await downloading;
  await expectToast(page, 'Exported 12 transactions');
  expect(download.suggestedFilename()).toMatch(/\d{4}-\d\d-\d\d\.csv$/);

  const text = await readFile(await download.path(), 'utf8');
  expect(text.slice(0, text.search(/\r?\n/))).toBe(
    '\uFEFFTransaction ID,User ID,Username,User Stars,Transaction Type,Amount,' +
      'Receiver/Guest,Details,Date,Metadata,Local Time,Kind,Money USD,Card Payment USD,' +
      'Refund or Chargeback USD,Estimated Card Fee USD,Covered Fee USD,Paid to Guest USD,' +
      'Stars Given,Show ID,Order ID',
  );
  const records = parse<Record<string, string>>(text, { bom: true, columns: true });
  expect(records).toHaveLength(12);
  const gift = records.find((record) => record.Amount === '-50');
  expect(gift).toMatchObject({ Username: 'Zoë', 'Receiver/Guest': 'Ada' });
  const cells = Object.values(gift ?? {});
  expect(cells.join()).toContain('=1+1');
  expect(cells.filter((cell) => /^[=+@]/.test(cell))).toEqual([]);
});

test('a refund shows what it takes from the wallet or guest, then takes just that', async ({
  page,
  app,
}) => {
  const owner = await app.owner();
  const { id: guestId } = await app.hostingGuest('Ada');
  const buyer = await app.as('viewer', { name: 'Sam' });
  const body = { name: 'Odd', stars: 1_000, priceCents: 999 };
  const offer = await owner.api('POST /api/stars/packages', { body });
  await app.buyStars(buyer, { packageId: offer.package.id });
  await buyer.api('POST /api/stars/send', { body: { guestId, stars: 100 } });
  await app.tip(guestId, { name: 'Kim', amountCents: 500 });
  await openTab(page, app, 'transactions');
  const dialog = page.getByRole('dialog');
  const purchaseBy = (name: string) =>
    page.getByRole('row').filter({ hasText: name }).filter({ hasText: 'PURCHASE' });

  await purchaseBy('Sam').click();
  await button(dialog, 'Refund…').click();
  await dialog.getByLabel('Refund amount').fill('10');
  await expect(dialog).toContainText('The maximum is $9.99.');
  await dialog.getByLabel('Refund amount').fill('7,5');
  await expect(dialog).toContainText(
    'takes 750 stars from the wallet of Sam, going from 900 stars to 150 stars',
  );
  await expectAccessible(page);
  await button(dialog, 'Refund $7.50').dblclick();
  await expectToast(page, 'Refunded $7.50');

  // Rounded by itself, the rest would take 249.
  await button(dialog, 'Refund…').click();
  await expect(dialog).toContainText('takes 250 stars from the wallet of Sam');
  await expect(dialog).toContainText('to -100 stars. The stars were already spent.');
  await button(dialog, 'Refund $2.49').click();
  await expectToast(page, 'Refunded $2.49');
  await expect(dialog).toContainText('Nothing is left to refund.');
  expect((await buyer.api('GET /api/users/me')).user.stars).toBe(-100);
  await button(dialog, 'Close').click();

  await purchaseBy('Kim').click();
  await button(dialog, 'Refund…').click();
  await expect(dialog).toContainText(
    'takes 500 stars from the guest Ada, going from 600 stars to 100 stars',
  );
  await button(dialog, 'Refund $5.00').click();
  await expectToast(page, 'Refunded $5.00');
  await app.idle();
  expect((await owner.api('GET /api/guests')).guests).toMatchObject([{ accumulatedStars: 100 }]);
});

test('a refund whose reply is lost is neither repeated nor taken for the next', async ({
  page,
  app,
  allowConsole,
}) => {
  allowConsole(/ERR_FAILED/);
  await app.tip((await app.hostingGuest('Ada')).id, { amountCents: 1_000 });
  await openTab(page, app, 'transactions');
  await page.getByRole('row').filter({ hasText: 'PURCHASE' }).click();
  const dialog = page.getByRole('dialog');
  async function refundTwoDollars({ loseReply = false } = {}) {
    if (loseReply)
      await page.route('**/refund', (route) => route.fetch().then(() => route.abort()), {
        times: 1,
      });
    await button(dialog, 'Refund…').click();
    await dialog.getByLabel('Refund amount').fill('2');
    await button(dialog, 'Refund $2.00').click();
  }

  await refundTwoDollars({ loseReply: true });
  await expect(dialog).toContainText('Returned$2.00');
  await button(dialog, 'Cancel').click();
  await refundTwoDollars();
  await expectToast(page, 'Refunded $2.00');
  await expect(dialog).toContainText('Returned$4.00');

  await refundTwoDollars({ loseReply: true });
  await expect(dialog).toContainText('Returned$6.00');
  await expect(dialog).toContainText('This refund got no answer, and may have been made.');
  await button(dialog, 'Refund $2.00').click();
  await expectToast(page, 'Refunded $2.00');
  await expect(dialog).toContainText('Returned$6.00');
});
