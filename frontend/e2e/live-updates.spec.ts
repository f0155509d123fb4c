import { defaultDarkTheme } from '#shared/defaults';
import { expect, expectAccessible, setTheme, signIn, test } from './support/fixtures';

test('changes reach an open page over the socket, and after it was cut', async ({ page, app }) => {
  const owner = await app.owner();
  const viewer = await app.as('viewer');
  await signIn(page, viewer);
  // This page does not poll, so only the socket can bring the news.
  await page.goto('/history');
  await expect(page.getByText('No purchases or gifts yet')).toBeVisible();
  await expect.poll(() => app.host.sockets.count).toBe(1);
  const grant = (amount: number) =>
    owner.api('POST /api/admin/users/{id}/adjust-stars', {
      params: { id: viewer.id },
      body: { amount, reason: 'Quiz prize' },
    });

  await owner.api('POST /api/theme', {
    body: { ...defaultDarkTheme, primaryColor: '#ffee00', borderRadius: 20 },
  });
  const button = page.getByRole('link', { name: 'Get your first stars' });
  await expect(button).toHaveCSS('background-color', 'rgb(255, 238, 0)');
  await expect(button).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(button).toHaveCSS('border-radius', '20px');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(19, 16, 25)');

  await owner.api('PUT /api/organizations/current', { body: { name: 'Night Owls' } });
  await expect(page).toHaveTitle('Night Owls | Ovation');
  await grant(40);
  await expect(page.getByRole('status', { name: 'Your balance' })).toHaveText('40 stars');
  await expect(page.getByRole('row', { name: /Quiz prize/ })).toBeVisible();

  app.host.sockets.losingPushes = true;
  await grant(2);
  await app.idle();
  app.host.sockets.losingPushes = false;
  await app.host.sockets.dropAll();
  await expect(page.getByRole('status', { name: 'Your balance' })).toHaveText('42 stars');

  await page.getByRole('link', { name: 'Dashboard' }).click();
  await app.hostingGuest('Ada');
  await page.getByRole('button', { name: 'Support' }).click();
  await page.getByLabel('Send anonymously').check();
  const settings = { allowAnonymousDonations: false, maxMessageLength: 80 };
  await owner.api('PUT /api/settings/donation-overlay', { body: settings });
  await expect(page.getByText('0 / 80')).toBeVisible();
  await expect(page.getByLabel('Send anonymously')).toBeHidden();
  await expect(page.getByText(/your name will be shown/)).toBeVisible();
});

test('signed-out pages follow a saved theme, and respect reduced motion', async ({ page, app }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.install();
  for (const [path, text, mode] of [
    ['/guest-donate?order=unknown', 'We could not find this payment', 'dark'],
    ['/sign-in', 'Email address', 'light'],
  ] as const) {
    await page.goto(path);
    await expect(page.getByText(text)).toBeVisible();
    const isDark = () => page.locator('html').evaluate((html) => html.classList.contains('dark'));
    expect(await isDark()).toBe(mode !== 'dark');
    await setTheme(app, mode);
    await page.clock.runFor(30_000);
    await expect.poll(isDark).toBe(mode === 'dark');
  }

  const button = page.getByRole('banner').getByRole('link', { name: 'Sign Up' });
  const transitionSeconds = () =>
    button.evaluate((link) => parseFloat(getComputedStyle(link).transitionDuration));
  expect(await transitionSeconds()).toBeLessThan(0.01);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await transitionSeconds()).toBeGreaterThan(0.01);
});

test('an admin edits the page text in place, and viewers get it', async ({
  page,
  app,
  newPage,
}) => {
  const viewerPage = await newPage();
  await signIn(viewerPage, await app.as('viewer'));
  await viewerPage.goto('/dashboard');
  await expect(viewerPage.getByRole('heading', { name: 'Welcome to Our Site' })).toBeVisible();

  await signIn(page, await app.owner());
  await page.goto('/admin/test');
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByText('No changes to save')).toBeVisible();
  await page.getByRole('switch', { name: 'Edit Mode' }).check();
  await page.getByRole('textbox', { name: 'Hero title' }).fill('W'.repeat(121));
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByText(/Hero title is too long/)).toBeVisible();
  await page.getByRole('button', { name: 'Discard' }).click();
  await expect(page.getByRole('textbox', { name: 'Hero title' })).toHaveValue(
    'Welcome to Our Site',
  );
  await page.getByRole('textbox', { name: 'Hero title' }).fill('Quiz <night>');
  await expectAccessible(page);

  await page
    .getByRole('navigation', { name: 'Main' })
    .getByRole('link', { name: 'Dashboard' })
    .click();
  await expect(page.getByText('Current Live Guests')).toBeVisible();
  await page.getByLabel('About description').fill('Live every Friday.');
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByText('Content saved successfully')).toBeVisible();
  await expect(page.getByText('Unsaved changes')).toBeHidden();
  await expect(viewerPage.getByRole('heading', { name: 'Quiz <night>' })).toBeVisible();

  const phone = await newPage();
  await phone.goto('/guest-donate');
  await expect(phone.getByText('Quiz <night>')).toBeVisible();
  await expect(phone.getByText('Live every Friday.')).toBeVisible();
});

test('the Monitor chip follows the poll, the focus and a window message', async ({ page, app }) => {
  const owner = await app.owner();
  const setMode = (enabled: boolean) =>
    owner.api('POST /api/monitor/toggle-monitor-mode', { body: { enabled } });
  const chip = page.getByRole('banner').getByRole('link', { name: 'Monitor' });
  app.host.sockets.losingPushes = true;
  await setMode(true);
  await signIn(page, owner);
  await page.clock.install();
  await page.goto('/history');
  await expect(chip).toBeVisible();
  await expectAccessible(page);

  await setMode(false);
  await page.clock.runFor(5_000);
  await expect(chip).toBeHidden();

  await setMode(true);
  await page.evaluate(() => window.dispatchEvent(new Event('focus')));
  await expect(chip).toBeVisible();

  await page.route('**/api/monitor/status', () => {});
  await page.evaluate(() =>
    window.postMessage({ type: 'monitor-mode-updated', enabled: false }, location.origin),
  );
  await expect(chip).toBeHidden();
});
