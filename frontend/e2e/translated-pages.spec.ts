import { expect, signIn, test } from './support/fixtures';
import { translate } from './support/translator';

test('the tip page works while the browser translates it', async ({ page, app }) => {
  await app.hostingGuest('Ada');
  await page.goto('/guest-donate');
  const [amount, summary] = [page.getByLabel('Amount (USD)'), page.locator('.tip-summary')];
  await expect(summary).toHaveText('Ada gets 500 stars');
  await translate(page);
  await expect(summary).toHaveText('500 STARSADA GETS');

  await amount.clear();
  await expect(summary).toHaveText('ENTER AN AMOUNT TO SEE THE STARS');
  await amount.pressSequentially('12');
  await expect(summary).toHaveText('1,200 STARSADA GETS');
  await expect(amount).toBeFocused();

  await (await app.owner()).api('POST /api/admin/pricing', { body: { starMultiplier: 3 } });
  app.host.cdn.cache.clear();
  await expect(page.locator('.tip-check small').first()).toHaveText(
    'ADA WILL GET 400 STARS INSTEAD OF 1,200.',
  );
  await page.getByLabel('Send anonymously').check();
  await page.getByRole('button', { name: 'Tip $12.00' }).click();
  await expect(page.getByRole('button', { name: 'Pay $12.00' })).toBeVisible();
});

test('a translated dashboard sends gifts, and its figures keep moving', async ({ page, app }) => {
  await app.hostingGuest('Ada');
  await signIn(page, await app.as('viewer', { stars: 100 }));
  await page.goto('/dashboard');
  await expect(page.getByText('1 guest online')).toBeVisible();
  await translate(page);

  for (const [left, total] of [
    [70, 30],
    [40, 60],
  ]) {
    await page.getByRole('button', { name: 'Support' }).click();
    await page.getByLabel('Number of Stars').fill('30');
    await page.getByText('SEND 30 STARS', { exact: true }).click();
    await expect(page.getByRole('status', { name: 'Your balance' })).toHaveText(`${left} STARS`);
    await expect(page.getByRole('listitem')).toContainText(`NOW${total} STARS`);
  }

  await app.hostingGuest('Grace');
  await expect(page.getByText('2 GUESTS ONLINE', { exact: true })).toBeVisible();
  await page.getByRole('link', { name: 'History' }).click();
  await expect(page.getByRole('row')).toHaveText([/TYPE/, /-30/, /-30/, /\+100/]);
});
