import { give } from '../../test/books';
import { addGuests, goLive } from '../../test/shows';
import { openObs } from './air/obs';
import { expect, expectAccessible, signIn, test } from './support/fixtures';
import { pickFromMenu } from './support/row-menu';

test('the second episode opens at zero, outlasts a payout, and airs nothing of the first', async ({
  page,
  app,
  context,
}) => {
  const [owner, fan] = [await app.owner(), await app.as('viewer', { stars: 10_000 })];
  const [ada, bo] = await addGuests(app, 'Ada', 'Bo');
  const control = (action) => owner.api('POST /api/monitor/air/{action}', { params: { action } });
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  await goLive(app, [ada, bo], { title: 'Episode 1' });
  const obs = await openObs(app, await context.newPage());
  await obs.linked();
  let lateCheckout;

  await test.step('the first ends unpaid, with an alert queued, a message pending and a checkout open', async () => {
    await control('pause');
    await give(fan, ada, 5_900, { message: 'Queued last week' });
    const body = { guestId: ada.id, amountCents: 500, name: 'Zoë', message: 'Paid a week late' };
    lateCheckout = await app.visitor().api('POST /api/public/donations', { body });
    await owner.api('POST /api/monitor/toggle-monitor-mode', { body: { enabled: true } });
    await give(fan, bo, 1, { message: 'Pending last week' });
    await expect(obs.card(ada)).toHaveAttribute('data-stars', '5900');

    await signIn(page, owner);
    await page.goto('/admin/shows');
    await button('End Show').click();
    const question = page.getByRole('alertdialog');
    await expect(question).toContainText('1 message still pending');
    await expect(question).toContainText('1 alert still queued');
    await button('End Show', question).click();
    await expect(page.getByRole('region', { name: 'Past shows' })).toContainText('5,901');
  });

  await test.step('the second is a copy with a goal, and goes live in one press', async () => {
    await button('More actions for Episode 1').click();
    await pickFromMenu(page, 'Copy to a new draft');
    await expect(page.getByLabel('Title')).toHaveValue('Episode 2');
    await page.getByLabel('Goal (stars)').fill('1000');
    await button('Move Bo up').click();
    await expectAccessible(page);
    await button('Save draft').click();
    await button('Go live').click();
    await expect(page.getByRole('list', { name: 'Scores' }).getByRole('listitem')).toHaveText([
      /Bo0/,
      /Ada0/,
    ]);
    for (const guest of [ada, bo]) await expect(obs.card(guest)).toHaveAttribute('data-stars', '0');
    await expect(obs.page.locator('[data-goal]')).toContainText('/ 1,000');
  });

  await test.step('what the first left is settled off the air', async () => {
    await control('resume');
    await app.pay(lateCheckout.url);
    await page.getByRole('link', { name: 'Run', exact: true }).click();
    await expect(page.getByText('Ended show: plays no alert')).toHaveCount(2);
    await button('Approve all').click();
    await button('Approve all', page.getByRole('alertdialog')).click();
    await expect(page.getByText('No messages are waiting')).toBeVisible();
    await owner.api('POST /api/monitor/toggle-monitor-mode', { body: { enabled: false } });
    await give(fan, {}, 41, { recipient: 'panel', message: 'Welcome back' });
    await expect(obs.alert).toContainText('the whole panel');
    expect(obs.messages()).toEqual(['Welcome back']);
  });

  await test.step('a payout moves no score, unless accumulated stars are shown', async () => {
    await owner.api('POST /api/guests/{id}/clear-stars', {
      params: { id: ada.id },
      body: { stars: 6_400 },
    });
    await owner.api('POST /api/guests/{id}/clear-stars', { params: { id: bo.id } });
    await give(fan, bo, 1);
    await expect(obs.card(bo)).toHaveAttribute('data-stars', '22');
    await expect(obs.card(bo).getByRole('img', { name: 'In the lead' })).toBeVisible();
    await expect(obs.card(ada)).toHaveAttribute('data-stars', '20');
    await expect(obs.page.locator('[data-goal]')).toHaveAttribute('data-stars', '42');
    await expect(page.getByRole('list', { name: 'Scores' }).getByRole('listitem')).toHaveText([
      /Bo22/,
      /Ada20/,
    ]);

    await page.getByRole('navigation').getByRole('link', { name: 'Prepare' }).click();
    await page.getByRole('link', { name: 'Shows' }).click();
    await page.getByRole('switch', { name: 'Show accumulated stars' }).click();
    await expect(obs.card(bo)).toHaveAttribute('data-stars', '1');
    await expect(obs.card(ada)).toHaveAttribute('data-leader');
    await expectAccessible(page);
  });
});
