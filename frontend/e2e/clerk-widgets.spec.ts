import { buildWeb, webDirFor } from '../../infra/local/web-build';
import {
  CLERK_SCRIPTS,
  EMAILED_CODE,
  mockFrontendApi,
  PUBLISHABLE_KEY,
} from './support/clerk-frontend-api';
import { expect, test } from './support/fixtures';

// The build that is deployed. Every other spec has a stand-in for @clerk/react.
const webDir = webDirFor(true);
test.use({ hostOptions: { webDir, standInPublishableKey: PUBLISHABLE_KEY } });
test.beforeAll(() => buildWeb(webDir, true));

test("Clerk's own widgets sign a viewer in under the deployed security policy", async ({
  page,
  app,
  allowConsole,
}) => {
  const account = await app.host.clerk.signIn({ email: 'ada@example.com', name: 'Ada Byron' });
  await mockFrontendApi(page, app, account);

  await test.step('while they cannot be loaded, the page says so and offers the tip page', async () => {
    allowConsole(/ERR_BLOCKED_BY_CLIENT/, /Failed to load Clerk/);
    await page.clock.install();
    await page.route(CLERK_SCRIPTS, (route) => route.abort('blockedbyclient'));
    const response = await page.goto('/sign-up');
    expect(response?.headers()['content-security-policy']).toContain(
      "script-src 'self' https://clerk.ovation.test ",
    );
    await expect(page.getByText('Loading sign up...')).toBeVisible();
    await page.clock.fastForward(20_000);
    await expect(page.getByText('Sign-in could not be loaded')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Tip without an account' })).toHaveAttribute(
      'href',
      '/guest-donate',
    );
    await page.unroute(CLERK_SCRIPTS);
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByRole('heading', { name: 'Create your account' })).toBeVisible();
  });

  await test.step("they follow the page's language", async () => {
    await page.getByLabel('Language').selectOption('Deutsch');
    await expect(page.getByRole('heading', { name: 'Erstellen Sie Ihr Konto' })).toBeVisible();
    await page.getByLabel('Sprache').selectOption('English');
  });

  await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
  await expect(page.getByRole('heading', { name: 'Sign in to Ovation' })).toBeVisible();
  await page.getByLabel('Email address').fill(account.email);
  const codeSent = page.waitForResponse(/prepare_first_factor/);
  await page.getByRole('button', { name: 'Continue' }).click();
  await codeSent;
  await expect(page).toHaveURL('/sign-in/factor-one');
  await page.getByRole('textbox', { name: /code/i }).pressSequentially(EMAILED_CODE);

  // The name and balance come from a handler, which has verified the widget's token.
  await expect(page).toHaveURL('/dashboard');
  await expect(page.getByRole('status', { name: 'Your balance' })).toBeVisible();
  await page.getByRole('button', { name: 'Ada Byron' }).click();
  await page.getByRole('menuitem', { name: 'Profile' }).click();
  await expect(page.getByRole('heading', { name: 'Profile details' })).toBeVisible();
});
