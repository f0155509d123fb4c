import { readFile } from 'node:fs/promises';
import { expectAccessibleInBothLooks } from './support/both-looks';
import { figure } from './support/figures';
import { expect, signIn, test } from './support/fixtures';

test("a show's report adds up, on screen and as a file", async ({ page, app }) => {
  const owner = await app.owner();
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await signIn(page, owner);
  await page.goto('/admin/reports');
  await expect(page.getByText('No shows yet')).toBeVisible();

  const zoe = await app.hostingGuest({ name: 'Zoë', sharePercent: 50 });
  const ben = await app.hostingGuest('Ben');
  const fan = await app.as('viewer', { name: 'Fan' });
  await app.buyStars(fan);
  await fan.api('POST /api/stars/send', { body: { guestId: zoe.id, stars: 200 } });
  await fan.api('POST /api/stars/send', { body: { guestId: ben.id, stars: 50, anonymous: true } });
  const tip = await app.tip(zoe.id, { amountCents: 2_000, name: 'Tipper' });
  await app.host.stripe.refund(tip.orderId, 500);
  await app.idle();
  await owner.api('POST /api/shows/end');

  await page.reload();
  await expect(figure(page, 'Paid by card')).toHaveText('$25.49');
  await expect(page.getByRole('list', { name: 'Shows' })).toContainText('Zoë');
  await expectAccessibleInBothLooks(page, app);
  expect(scripts.filter((url) => url.includes('takings-chart'))).toEqual([]);
  await page.getByRole('link', { name: 'Show of' }).click();

  await test.step('totals', async () => {
    const money = page.getByRole('region', { name: 'Money' });
    const lines = {
      'Card payments': '$25.49',
      'Refunds and chargebacks': '-$5.00',
      'Estimated card fees': '-$1.34',
      'Net takings': '$19.15',
      'Anonymity fees': '50 stars',
      'Unspent stars': '$2.00',
    };
    for (const [label, value] of Object.entries(lines)) {
      await expect(figure(money, label)).toHaveText(value);
    }
    await expect(page.getByRole('row', { name: 'Zoë' })).toContainText(
      '1,700 stars50%$8.50$0.00$8.50',
    );
    const supporters = page.getByRole('region', { name: 'Top supporters' }).getByRole('listitem');
    await expect(supporters).toHaveText(['1Tipper1,500 stars', '2Fan200 stars']);
  });

  await test.step('the chart reads by keyboard, and as a table', async () => {
    const takings = page.getByRole('region', { name: 'Takings over time' });
    await takings.getByRole('application', { name: 'Card payments' }).focus();
    await expect(takings.getByText(/Card payments: \$\d/)).toBeVisible();
    expect(scripts.filter((url) => url.includes('takings-chart'))).toHaveLength(1);
    await expectAccessibleInBothLooks(page, app);

    await takings.getByRole('button', { name: 'Show as table' }).click();
    await expect(takings.getByRole('table')).toBeVisible();
    const paid = await takings.locator('td:last-child').allInnerTexts();
    expect(paid.reduce((sum, text) => sum + Number(text.replace(/\D/g, '')), 0)).toBe(2_549);
  });

  await test.step("the file is the server's text, byte for byte", async () => {
    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Export CSV' }).click();
    const download = await downloading;
    const params = { id: page.url().split('/').at(-1) ?? '' };
    const { fileName, csv } = await owner.api('GET /api/admin/shows/{id}/report/export', {
      params,
    });
    const saved = await readFile(await download.path(), 'utf8');
    expect(download.suggestedFilename()).toBe(fileName);
    expect(saved).toBe(csv);
    expect(saved).toMatch(/^\uFEFF.*Zoë/s);
  });

  await test.step('an unknown show leads back to the list', async () => {
    await page.goto('/admin/reports/unknown');
    await expect(page.getByText('Failed to load the report')).toBeVisible();
    await page.getByRole('link', { name: 'All shows' }).click();
    await expect(page.getByRole('heading', { name: 'Reports' })).toBeVisible();
  });
});
