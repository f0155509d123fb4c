import { expectAccessibleInBothLooks } from './support/both-looks';
import { figure } from './support/figures';
import { expect, expectAccessible, test } from './support/fixtures';
import { chooseForGuest, dueRow, openPayouts, returnToTab } from './support/payouts-page';

test('a payout clears what the admin saw, at the share that they set', async ({ page, app }) => {
  const ada = await app.hostingGuest('Ada');
  await app.hostingGuest('W'.repeat(60));
  await app.tip(ada.id, { amountCents: 2_000 });
  await openPayouts(page, await app.as('admin'));
  await expect(page.getByText('Ovation records payouts and moves no money')).toBeVisible();
  await expect(dueRow(page, 'Ada')).toContainText('$20.00');
  const table = page.getByRole('group', { name: 'Payouts due' });
  expect(await table.evaluate((area) => area.scrollWidth - area.clientWidth)).toBe(0);
  const dialog = page.getByRole('dialog');
  const question = page.getByRole('alertdialog');

  await test.step('the share form warns while card fees eat into it', async () => {
    await chooseForGuest(page, 'Ada', 'Change share');
    await expect(dialog).toContainText('A $1.00 card tip falls $0.33 short.');
    await expect(dialog).toContainText('Every sale covers a share of 67% or less.');
    await dialog.getByRole('textbox').fill('101');
    await page.keyboard.press('Enter');
    await expect(dialog).toContainText('must be a whole number from 0 to 100.');
    await dialog.getByRole('textbox').fill('80');
    await expectAccessibleInBothLooks(page, app);
    await dialog.getByRole('textbox').fill('60 %');
    await expect(figure(dialog, 'Due at this share')).toHaveText('$12.00');
    await expect(dialog).not.toContainText('would not cover');
    await page.keyboard.press('Enter');
    await expect(dialog).toHaveCount(0);
    await expect(figure(page, 'Due now')).toHaveText('$12.00');
    await expect(page.getByRole('button', { name: 'More actions for Ada' })).toBeFocused();
  });

  await test.step('a gift that lands while the dialog is open stays owed', async () => {
    await page.getByRole('button', { name: 'Mark as Paid: Ada' }).click();
    await app.tip(ada.id, { amountCents: 500 });
    await returnToTab(page);
    await expect(question).toContainText('Another 500 stars arrived meanwhile and will stay owed.');
    await expect(figure(question, 'Amount to pay')).toHaveText('$12.00');
    await expectAccessibleInBothLooks(page, app);
    await question.getByRole('button', { name: 'Mark as Paid' }).click();
    await expect(page.getByText("Cleared Ada's stars (marked as paid)")).toBeVisible();
    await expect(figure(dialog, 'Stars cleared')).toHaveText('2,000');
    await expect(figure(dialog, 'Amount paid')).toHaveText('$12.00');
    await expectAccessibleInBothLooks(page, app);
  });

  await test.step('the statement prints alone on one page, dark on white in any theme', async () => {
    await page.evaluate(() => (window.print = () => void (document.title = 'Printing')));
    await dialog.getByRole('button', { name: 'Print' }).click();
    await expect(page).toHaveTitle('Printing');
    await page.emulateMedia({ media: 'print' });
    expect(await page.locator('body').innerText()).toMatch(
      /^Payout statement\s+From.*\$12\.00.*outside Ovation\.$/s,
    );
    await expect(page.locator('[data-print-sheet]')).toHaveCSS('color', 'rgb(51, 51, 51)');
    expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
    await page.emulateMedia({ media: null });
    await dialog.getByRole('button', { name: 'Done' }).click();
    await expect(dueRow(page, 'Ada')).toContainText('$3.00');
  });

  await test.step('clearing the rest without payment writes no statement', async () => {
    await chooseForGuest(page, 'Ada', 'Clear without payment');
    await question.getByRole('button', { name: 'Clear without payment' }).click();
    await expect(page.getByText("Cleared Ada's accumulated stars")).toBeVisible();
    await expect(figure(page, 'Due now')).toHaveText('$0.00');

    await chooseForGuest(page, 'Ada', 'Statements');
    await dialog.getByRole('button', { name: 'View statement' }).click();
    const statement = page.getByRole('dialog', { name: 'Payout statement' });
    await expect(figure(statement, 'Amount paid')).toHaveText('$12.00');
    await statement.getByRole('button', { name: 'Done' }).click();
    await expect(dialog).toContainText('Statements for Ada');
    await expectAccessible(page);
  });
});

test('two admins who pay at once pay once', async ({ page, newPage, app }) => {
  const ada = await app.hostingGuest('Ada');
  await app.tip(ada.id);
  const pages = [page, await newPage()];
  for (const each of pages) {
    await openPayouts(each, await app.as('admin'));
    await each.getByRole('button', { name: 'Mark as Paid: Ada' }).click();
  }
  // Enough is owed to pay both, so only the frozen cleared total can stop the second.
  await app.tip(ada.id);

  const outcomes = await Promise.all(
    pages.map(async (each) => {
      await each.getByRole('alertdialog').getByRole('button', { name: 'Mark as Paid' }).click();
      const refusal = each.getByRole('alertdialog').getByRole('alert');
      return refusal.or(each.getByRole('heading', { name: 'Payout statement' })).innerText();
    }),
  );
  expect(outcomes.sort()).toEqual([
    'Payout statement',
    "Someone has just cleared Ada's stars. Check what is still owed.",
  ]);
  const { due, statements } = await (await app.owner()).api('GET /api/admin/payouts');
  expect(statements).toHaveLength(1);
  expect(due[0]?.stars).toBe(500);
});

test('a payout is refused at a share that its admin has not seen', async ({ page, app }) => {
  const owner = await app.owner();
  const ada = await app.hostingGuest('Ada');
  await app.tip(ada.id, { amountCents: 2_000 });
  const setShare = (sharePercent: number) =>
    owner.api('PATCH /api/guest-history/{id}/profile', {
      params: { id: ada.id },
      body: { sharePercent },
    });
  await setShare(60);
  await openPayouts(page, await app.as('admin'));
  await page.getByRole('button', { name: 'Mark as Paid: Ada' }).click();
  const question = page.getByRole('alertdialog');
  const pay = question.getByRole('button', { name: 'Mark as Paid' });
  await expect(figure(question, 'Amount to pay')).toHaveText('$12.00');

  await page.route('**/clear-stars', (route) => setShare(90).then(() => route.continue()), {
    times: 1,
  });
  await pay.click();
  await expect(question.getByRole('alert')).toContainText('Ada is now due $18.00');
  await expect(figure(question, 'Amount to pay')).toHaveText('$18.00');
  await expect(question).toContainText('The amount was $12.00 when you opened this.');
  expect((await owner.api('GET /api/admin/payouts')).statements).toEqual([]);

  await pay.click();
  await expect(figure(page.getByRole('dialog'), 'Amount paid')).toHaveText('$18.00');
});

test('a payout whose reply is lost is written once', async ({ page, app, allowConsole }) => {
  allowConsole(/ERR_FAILED/);
  await app.tip((await app.hostingGuest('Ada')).id);
  await openPayouts(page, await app.owner());
  await page.route('**/clear-stars', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await page.getByRole('button', { name: 'Mark as Paid: Ada' }).click();
  const pay = page.getByRole('alertdialog').getByRole('button', { name: 'Mark as Paid' });

  await pay.click();
  await expect(page.getByRole('alertdialog')).toContainText('No connection');
  await pay.click();
  await expect(figure(page.getByRole('dialog'), 'Amount paid')).toHaveText('$5.00');
  expect((await (await app.owner()).api('GET /api/admin/payouts')).statements).toHaveLength(1);
});

test('disputed, unfunded, late and reversed stars are flagged and settled', async ({
  page,
  app,
}) => {
  const owner = await app.owner();
  const [ada, ben, cy] = [
    await app.hostingGuest('Ada'),
    await app.hostingGuest('Ben'),
    await app.hostingGuest('Cy'),
  ];
  const buyer = await app.as('viewer', { name: 'Mallory' });
  const { orderId } = await app.buyStars(buyer);
  await buyer.api('POST /api/stars/send', { body: { guestId: ada.id, stars: 300 } });
  await buyer.api('POST /api/stars/send', {
    body: { guestId: ben.id, stars: 100, anonymous: true },
  });
  await app.idle();
  await owner.api('POST /api/guests/{id}/clear-stars', { params: { id: ben.id }, body: {} });

  const late = await app.visitor().api('POST /api/public/donations', {
    body: { guestId: cy.id, amountCents: 700, name: 'Late' },
  });
  await owner.api('DELETE /api/guests/{id}', { params: { id: cy.id } });
  await app.pay(late.url);
  await app.host.stripe.dispute(orderId, 'warning_needs_response');
  await app.idle();

  await openPayouts(page, owner);
  await expect(dueRow(page, 'Ada')).toContainText('300 disputed');
  await expect(dueRow(page, 'Cy')).toContainText('This money landed after the guest was deleted.');
  await expect(page.getByRole('region', { name: 'Wallets in debt' })).toHaveCount(0);
  const dialog = page.getByRole('dialog');

  await test.step('a chargeback puts the wallet in debt', async () => {
    await app.host.stripe.dispute(orderId, 'lost');
    await app.idle();
    await returnToTab(page);
    await expect(page.getByRole('region', { name: 'Wallets in debt' })).toContainText('-500 stars');
    await expect(dueRow(page, 'Ada')).toContainText('300 unfunded');
    await expectAccessibleInBothLooks(page, app);
    await page.getByRole('button', { name: 'Mark as Paid: Ada' }).click();
    await expect(page.getByRole('alertdialog')).toContainText(
      '300 stars came from wallets whose payment was reversed',
    );
    await page.getByRole('button', { name: 'Cancel' }).click();
  });

  await test.step('taking the gifts back clears it, and a paid guest goes below zero', async () => {
    await page.getByRole('button', { name: 'Take back gifts from Mallory' }).click();
    await dialog.getByRole('checkbox', { name: '100 stars to Ben' }).uncheck();
    await expect(figure(dialog, 'Wallet afterwards')).toHaveText('-200 stars');
    await expectAccessibleInBothLooks(page, app);
    await dialog.getByRole('checkbox', { name: '100 stars to Ben' }).check();
    await dialog.getByRole('button', { name: 'Take back 2 gifts' }).click();
    await expect(page.getByText('Mallory now has 0 stars')).toBeVisible();
    await app.idle();
    await returnToTab(page);
    await expect(dueRow(page, 'Ben')).toContainText('-100 stars');
    await expect(page.getByRole('region', { name: 'Wallets in debt' })).toHaveCount(0);
    await expect(figure(page, 'Due now')).toHaveText('$7.00');
  });

  await test.step('a deleted guest can still be paid', async () => {
    await page.getByRole('searchbox').fill('cy');
    await expect(dueRow(page, 'Ada')).toHaveCount(0);
    await chooseForGuest(page, 'Cy', 'Change share');
    await dialog.getByRole('textbox').fill('50');
    await page.keyboard.press('Enter');
    await expect(dueRow(page, 'Cy')).toContainText('$3.50');
    await chooseForGuest(page, 'Cy', 'Mark as Paid');
    await page.getByRole('alertdialog').getByRole('button', { name: 'Mark as Paid' }).click();
    await dialog.getByRole('button', { name: 'Done' }).click();
    await expect(
      page.getByRole('table', { name: 'Statements' }).getByRole('row', { name: 'Cy' }),
    ).toContainText('$3.50');
  });
});
