import { expect, signIn, test } from './support/fixtures';

test('a guest goes on air, and gifts from a wallet and a card play on the overlay', async ({
  page: admin,
  app,
  newPage,
}) => {
  const overlay = await newPage({ viewport: { width: 1280, height: 720 } });
  const card = overlay.locator('[data-guest-card]');
  const alertWith = (text: string) => overlay.locator('[data-alert]').filter({ hasText: text });
  const played: string[] = [];
  const pushed: number[] = [];

  await overlay.exposeFunction('notePlayed', (seq: string) => played.push(seq));
  await overlay.addInitScript(() => {
    const seen = new WeakSet<Element>();
    new MutationObserver(() => {
      for (const alert of document.querySelectorAll('[data-alert], [data-combo]')) {
        if (!seen.has(alert)) window.notePlayed(alert.getAttribute('data-seq'));
        seen.add(alert);
      }
    }).observe(document, { childList: true, subtree: true });
  });
  overlay.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      for (const { stars } of JSON.parse(String(payload)).alerts ?? []) pushed.push(stars);
    }),
  );

  await test.step('an admin adds a guest to the show, and the overlay shows their card', async () => {
    await (
      await app.owner()
    ).api('PUT /api/settings/donation-overlay', { body: { notificationDuration: 1_000 } });
    await overlay.goto((await app.overlay()).url);
    await expect(overlay.locator('[data-overlay]')).toHaveAttribute('data-link', 'socket');

    await signIn(admin, await app.owner());
    await admin.goto('/admin/dashboard');
    await admin.getByRole('button', { name: 'New Guest' }).click();
    await admin.getByLabel('Guest Name').fill('Ada Okafor');
    await admin.getByRole('button', { name: 'Add Guest' }).click();
    await admin.getByRole('button', { name: 'Add to Show' }).click();

    await expect(card).toContainText('Ada Okafor');
    await expect(overlay.locator('[data-qr]')).toHaveAttribute(
      'data-qr',
      `${app.url}/guest-donate`,
    );
  });

  await test.step('a viewer signs up, buys stars and sends some, named and anonymous', async () => {
    const viewer = await newPage();
    const balance = viewer.getByRole('status', { name: 'Your balance' });
    await viewer.goto('/');
    await viewer.getByRole('link', { name: 'Sign Up' }).click();
    await viewer.getByLabel('Full name').fill('Zoë Müller');
    await viewer.getByLabel('Email address').fill('zoe@example.com');
    await viewer.getByRole('button', { name: 'Continue' }).click();

    await viewer.getByRole('link', { name: 'Buy More Stars' }).click();
    await viewer.getByRole('button', { name: 'Get 500 Stars' }).click();
    await viewer.getByRole('button', { name: 'Continue to payment' }).click();
    await viewer.getByRole('button', { name: /^Pay / }).click();
    await expect(balance).toHaveText('500 stars');
    await viewer.getByRole('link', { name: 'Support a guest' }).click();

    async function send(stars: string, message: string, anonymous: boolean, shownName: string) {
      await viewer.getByRole('button', { name: 'Support' }).click();
      await viewer.getByLabel('Number of Stars').fill(stars);
      await viewer.getByLabel('Message').fill(message);
      await viewer.getByLabel('Send anonymously').setChecked(anonymous);
      await Promise.all([
        expect(alertWith(message)).toContainText(shownName),
        viewer.getByRole('button', { name: /^Send / }).click(),
      ]);
    }
    await send('120', 'The best answer of the night', false, 'Zoë Müller');
    await send('30', 'From a secret admirer at home', true, 'Anonymous');
    await expect(balance).toHaveText('320 stars');
    await expect(card).toHaveAttribute('data-stars', '150');
  });

  await test.step('a visitor opens the QR code on a phone and tips by card', async () => {
    const phone = await newPage({
      viewport: { width: 360, height: 740 },
      isMobile: true,
      hasTouch: true,
    });
    await phone.goto((await overlay.locator('[data-qr]').getAttribute('data-qr')) ?? '');
    await phone.getByLabel('Amount (USD)').fill('7,5');
    await phone.getByLabel('Your name').fill('Sam');
    await phone.getByLabel('Message').fill('Greetings from the back row');
    await phone.getByRole('button', { name: 'Tip $7.50' }).tap();
    await Promise.all([
      expect(alertWith('Greetings from the back row')).toContainText('Sam'),
      phone.getByRole('button', { name: 'Pay $7.50' }).tap(),
    ]);
    await expect(phone.getByText('Ada Okafor got 750 stars')).toBeVisible();
  });

  await test.step("each gift came by socket and played once, and the guest's total rose", async () => {
    await expect(card).toHaveAttribute('data-stars', '900');
    await expect(overlay.locator('[data-alert]')).toBeHidden();
    await expect(overlay.locator('[data-overlay]')).toHaveAttribute('data-waiting', '0');
    expect(pushed).toEqual([120, 30, 750]);
    expect(played).toEqual(['1', '2', '3']);
    expect(await (await app.owner()).api('GET /api/admin/audit')).toMatchObject({ ok: true });
  });
});
