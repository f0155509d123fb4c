import { text } from 'node:stream/consumers';
import { placesWith } from '../../test/erasure';
import { followByKey, pickByKey, pressByKey, pressKeyOn, typeInto } from './season/keyboard';
import { endShow, follow, goTo, press } from './season/moves';
import { recordAlerts } from './season/overlay';
import { expectToast, region } from './support/admin-dashboard';
import { figure } from './support/figures';
import { expect, expectAccessible, signIn, test } from './support/fixtures';
import { pickFromMenu } from './support/row-menu';

const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

test('a season in euros, from the first setting to the books', async ({ page, app, newPage }) => {
  test.slow();
  const owner = await app.owner();
  const [obs, room, fan, phone] = [
    await newPage(),
    await newPage(),
    await newPage(PHONE),
    await newPage(PHONE),
  ];
  const { pushed, played } = await recordAlerts(obs);
  const card = (name: string) => obs.locator('[data-guest-card]', { hasText: name });
  const alertWith = (hasText: string) => obs.locator('[data-alert]', { hasText });
  const pending = (hasText: string) => room.locator('[data-pending]', { hasText });
  const dialog = page.getByRole('dialog');
  await owner.api('PUT /api/settings/donation-overlay', { body: { notificationDuration: 1_000 } });

  await test.step('the producer names the show, and chooses euros', async () => {
    await signIn(page, owner);
    await page.goto('/admin/settings');
    await page.getByLabel('Currency').selectOption('eur');
    await press(page, 'Save Region');
    await page.getByLabel('Organization name').fill('Friday Panel');
    await press(page, 'Save Organization');
    await expect(page).toHaveTitle('Settings · Friday Panel | Ovation');
  });

  await test.step('prepares an episode with two guests, a round and a scene', async () => {
    await goTo(page, 'Prepare', 'Admin Dashboard');
    for (const name of ['Ada', 'Ben']) {
      await press(page, 'New Guest');
      await page.getByLabel('Guest Name').fill(name);
      await press(page, 'Add Guest');
      await expectToast(page, 'Guest added');
    }
    await goTo(page, 'Prepare', 'Shows');
    await page.getByRole('button', { name: 'New show' }).first().click();
    await page.getByLabel('Title').fill('Episode 1');
    for (const name of ['Add Ada', 'Add Ben']) await press(page, name);
    await press(page, 'Save draft');
    await follow(page, 'Rounds and polls');
    await press(page, 'Add a round');
    await page.getByLabel('Title').fill('The final');
    await page.getByLabel('Length').fill('10:00');
    await page.getByLabel('Grace for card tips').fill('0');
    await press(page, 'Save round');
    await expect(page.getByText('10:00 · Ada vs Ben')).toBeVisible();

    await goTo(page, 'Prepare', 'Overlay');
    await press(page, 'Add scene');
    await dialog.getByLabel('Cameras').selectOption('2');
    await press(dialog, 'Add scene');
    await expect(page.getByLabel('Overlay address')).toHaveValue(/scene=/);
    await obs.goto(await page.getByLabel('Overlay address').inputValue());
    await expect(obs.locator('[data-overlay]')).toHaveAttribute('data-link', 'socket');
  });

  await test.step('appoints a moderator, and goes live under pages that are already open', async () => {
    await signIn(room, await app.as('viewer', { name: 'Mo' }));
    await room.goto('/dashboard');
    await phone.goto('/');
    await goTo(page, 'Set up', 'User Management');
    await press(page, 'Change role: Mo');
    await dialog.getByText('Moderator', { exact: true }).click();
    await press(page, 'Save role');
    await follow(room, 'Control room');
    await room.getByRole('switch', { name: 'Monitor mode' }).click();

    await goTo(page, 'Prepare', 'Shows');
    await press(page, 'Go live');
    await expect(card('Ada')).toHaveAttribute('data-stars', '0');
    await expect(obs.locator('[data-qr]')).toHaveAttribute('data-qr', phone.url());
    await expect(phone).toHaveURL('/guest-donate');
    await press(room, 'Start The final');
  });

  await test.step('by keyboard, a viewer signs up, buys stars and sends some', async () => {
    const balance = fan.getByRole('status', { name: 'Your balance' });
    const support = fan.getByRole('button', { name: 'Support' }).first();
    await fan.goto('/');
    await followByKey(fan, 'Sign Up');
    await typeInto(fan, 'Full name', 'Zoë Müller');
    await typeInto(fan, 'Email address', 'zoe@example.com');
    await pressByKey(fan, 'Continue');
    await followByKey(fan, 'Buy More Stars');
    await pressByKey(fan, 'Get 500 Stars');
    await pressByKey(fan, 'Continue to payment');
    await pressByKey(fan, 'Pay €5.49');
    await expect(balance).toHaveText('500 stars');
    await followByKey(fan, 'Support a guest');

    for (const [stars, message, name] of [
      ['120', 'The best answer of the night', 'Zoë Müller'],
      ['30', 'From a secret admirer at home', 'Anonymous'],
    ]) {
      await pressKeyOn(support);
      await typeInto(fan, 'Number of Stars', stars);
      await typeInto(fan, 'Message', message);
      if (name === 'Anonymous') await pressKeyOn(fan.getByLabel('Send anonymously'), 'Space');
      await pressKeyOn(fan.getByRole('button', { name: /^Send / }));
      await Promise.all([
        expect(alertWith(message)).toContainText(name),
        press(pending(message), 'Approve'),
      ]);
      await expect(support).toBeFocused();
    }
    await expect(balance).toHaveText('320 stars');
    await expect(card('Ada')).toHaveAttribute('data-stars', '150');
  });

  await test.step('a visitor tips by keyboard alone', async () => {
    await pressKeyOn(phone.getByRole('radio', { name: /^Ada/ }), 'ArrowRight');
    await typeInto(phone, 'Amount (EUR)', '7,5');
    await typeInto(phone, 'Your name', 'Sam');
    await typeInto(phone, 'Message', 'Greetings from the back row');
    for (const name of ['Tip €7.50', 'Pay €7.50'])
      await pressKeyOn(phone.getByRole('button', { name }));
    await expect(phone.getByText('Ben got 750 stars')).toBeVisible();
    await Promise.all([
      expect(alertWith('Greetings from the back row')).toContainText('Sam'),
      press(pending('Greetings'), 'Approve'),
    ]);
  });

  await test.step('a heckler takes the lead, is banned and refunded, and so does not win', async () => {
    const guestId = await card('Ada').getAttribute('data-guest-card');
    await app.tip(guestId, { amountCents: 2_000, name: 'Heckler', message: 'Boo' });
    await expect(obs.locator('[data-side="0"]')).toHaveAttribute('data-stars', '2150');
    await room.reload();
    await press(pending('Boo'), 'Ban');
    await press(room, 'Ban sender');

    await goTo(page, 'Settle', 'Star Transactions');
    await page.getByRole('row', { name: '€20.00' }).click();
    await press(dialog, 'Refund…');
    await press(dialog, 'Refund €20.00');
    await expect(obs.locator('[data-side="0"]')).toHaveAttribute('data-stars', '150');
    await page.keyboard.press('Escape');
    await press(room, 'End now');
    await expect(obs.locator('[data-round=final]')).toContainText(/Winner.*Ben/);
    await endShow(page);
  });

  await test.step('the second episode is a copy, and opens at zero', async () => {
    await press(page, 'More actions for Episode 1');
    await pickFromMenu(page, 'Copy to a new draft');
    await press(page, 'Save draft');
    await press(page, 'Go live');
    await expect(card('Ben')).toHaveAttribute('data-stars', '0');
    await phone.goto('/to/ada');
    await phone.getByRole('button', { name: 'Tip €' }).tap();
    await phone.getByRole('button', { name: 'Pay €' }).tap();
    await expect(phone.getByText(/Ada got \d+ stars/)).toBeVisible();
    await expect(card('Ada')).toHaveAttribute('data-stars', '750');

    await expect.poll(() => played).toEqual(['1', '2', '3', '4']);
    await expect(obs.locator('[data-alert]')).toBeHidden();
    await expect(obs.locator('[data-overlay]')).toHaveAttribute('data-waiting', '0');
    expect([pushed, played.length]).toEqual([[120, 30, 750, 750], 4]);
    await endShow(page);
  });

  await test.step('the producer pays the guests, and closes the month', async () => {
    await Promise.all([obs.close(), phone.close()]);

    await goTo(page, 'Settle', 'Payouts');
    await press(page, 'Pay guests');
    await press(dialog, 'Mark 2 guests as paid');
    await expect(dialog).toContainText('Marked as paid: €16.50 to 2 guests');
    await press(dialog, 'Done');
    await expect(page.locator('main:focus-within')).toBeAttached();
    await expect(figure(page, 'Due now')).toHaveText('€0.00');

    await goTo(page, 'Settle', 'Books');
    await expect(figure(page, 'Paid by card')).toContainText('€40.49');
    await expect(figure(page, 'Guests earned')).toContainText('€16.50');
    await press(page, 'Reconcile');
    await expect(region(page, 'Compare with Stripe')).toContainText('The books agree with Stripe');
    const downloading = page.waitForEvent('download');
    await press(page, 'Journal');
    expect(await text(await (await downloading).createReadStream())).toMatch(/Refund.*-20\.00/);
  });

  await test.step('by keyboard, the viewer takes her data and asks to be erased, and is', async () => {
    await pressByKey(fan, 'Menu');
    await pickByKey(fan, 'History');
    const downloading = fan.waitForEvent('download');
    await pressByKey(fan, 'Download my data');
    expect(await text(await (await downloading).createReadStream())).toContain('secret admirer');
    await pressByKey(fan, 'Ask to be erased');
    await expect(fan.getByRole('alertdialog')).toContainText('You still have 320 stars');
    await pressByKey(fan.getByRole('alertdialog'), 'Ask to be erased');
    await expect(fan.getByText('You asked to be erased')).toBeVisible();

    await goTo(page, 'Prepare', 'Admin Dashboard');
    await follow(page, 'Open Privacy');
    await page.getByLabel('Name or email').fill('payer@example.com');
    await press(page, 'Find');
    await expect(region(page, 'Find a person')).toContainText('Greetings from the back row');
    await expectAccessible(page);
    await press(region(page, 'Requests'), 'Erase Zoë Müller');
    await expect(page.getByRole('alertdialog')).toContainText('They have 320 stars unspent');
    await press(page, 'Erase for good');
    await expectToast(page, 'The erasure is complete');
    await expect(page.getByText('Nobody is waiting')).toBeVisible();
    expect(await placesWith(app, /Müller|zoe@|secret admirer/)).toEqual([]);
  });

  expect(await owner.api('GET /api/admin/audit')).toMatchObject({ ok: true });
});
