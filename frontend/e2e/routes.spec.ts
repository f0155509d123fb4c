import { expect, expectAccessible, signIn, test } from './support/fixtures';

const staffPages = {
  Prepare: ['Admin Dashboard', 'Shows', 'Overlay'],
  Run: ['Control room', 'Host view'],
  Settle: ['Reports', 'Payouts', 'Books', 'Star Transactions'],
  'Set up': [
    'Settings',
    'Star Packages Admin',
    'Content Editor',
    'User Management',
    'Privacy',
    'Integrations',
    'Activity',
  ],
};

test('a visitor reaches only the donate page, the policies and the sign-in pages', async ({
  page,
  app,
}) => {
  const { organization } = await app.visitor().api('GET /api/organizations/public');
  for (const path of ['/', '/no/such/page']) {
    await page.goto(path);
    await expect(page).toHaveURL('/guest-donate');
    await expect(page.getByText('No show is on right now')).toBeVisible();
    await expect(page).toHaveTitle(`${organization.name} | Ovation`);
  }

  for (const path of ['/dashboard', '/store', '/overlay', '/user/security', '/admin/dashboard']) {
    await page.goto(path);
    await expect(page).toHaveURL(`/sign-in?redirect_url=${encodeURIComponent(path)}`);
  }

  await page.goto('/sso-callback');
  await expect(page.getByText('Completing sign in...')).toBeVisible();
  await page.goto('/factor-one');
  await expect(page).toHaveURL('/sign-in/factor-one');

  const policies = {
    terms: 'Be kind.\n<b>Always.</b>',
    refundPolicy: 'Within 14 days.',
    contactEmail: 'help@example.com',
  };
  await (await app.owner()).api('PUT /api/admin/policies', { body: policies });
  await page.goto('/policies#contact');
  await expect(page.getByRole('region', { name: 'Terms' })).toContainText('<b>Always.</b>');
  await expect(page.getByRole('link', { name: 'help@example.com' })).toHaveAttribute(
    'href',
    'mailto:help@example.com',
  );
  await expectAccessible(page);

  await page.getByRole('banner').getByRole('link', { name: 'Sign In' }).click();
  await expect(page).toHaveURL('/sign-in');
  await expectAccessible(page);
  await page.getByRole('main').getByRole('link', { name: 'Sign up' }).click();
  await expect(page).toHaveURL('/sign-up');
  await page.goto('/signup');
  await expect(page).toHaveURL('/sign-up');
});

test('a viewer signs in, comes to the page they asked for, and signs out', async ({ page }) => {
  await page.goto('/guests');
  await page.getByLabel('Email address').fill('zoe@example.com');
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page).toHaveURL('/guests');
  await expect(page.getByRole('tab')).toHaveText(['Current Guests', 'All Panelists']);
  await expect(page.getByRole('navigation', { name: 'Main' }).getByRole('link')).toHaveText([
    'Dashboard',
    'Guests',
    'Buy Stars',
    'History',
  ]);
  await expect(page.getByText('Edit Mode')).toBeHidden();

  await page.goto('/no/such/page');
  await expect(page).toHaveURL('/');
  await expect(page.getByText('No live guests at the moment. Check back later!')).toBeVisible();
  await page.goto('/guest-donate');
  await expect(page.getByRole('heading', { name: 'Support the guests' })).toBeVisible();
  await expect(page.getByRole('status', { name: 'Your balance' })).toHaveText('0 stars');
  await page.goto('/admin/users');
  await expect(page.getByText('You do not have access to this page')).toBeVisible();
  await page.goto('/overlay');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Overlay');

  await page.getByRole('button', { name: 'zoe@example.com' }).click();
  await page.getByRole('menuitem', { name: 'Profile' }).click();
  await expect(page).toHaveURL('/user');
  await expect(page.getByRole('main')).toContainText('zoe@example.com');

  await page.getByRole('button', { name: 'zoe@example.com' }).click();
  await page.getByRole('menuitem', { name: 'Sign Out' }).click();
  await expect(page).toHaveURL('/guest-donate');
  await expect(page.getByRole('link', { name: 'Sign In' })).toBeVisible();
});

test('staff reach the pages of their role, and lose them with it', async ({
  page,
  app,
  newPage,
}) => {
  const admin = await app.as('admin');
  await signIn(page, admin);
  await page.goto('/dashboard');
  await page.getByRole('link', { name: 'Admin', exact: true }).click();
  const staffLinks = page.getByRole('navigation', { name: 'Staff' }).getByRole('link');
  for (const [section, names] of Object.entries(staffPages)) {
    await staffLinks.getByText(section, { exact: true }).press('Enter');
    await expect(staffLinks).toHaveText([...Object.keys(staffPages), ...names]);
    for (const name of names) {
      await staffLinks.getByText(name, { exact: true }).press('Enter');
      await expect(page.getByRole('heading', { level: 1 })).toContainText(name);
      await expect(page).toHaveTitle(`${name} · Our Show | Ovation`);
    }
  }
  await expect(page.getByRole('switch', { name: 'Edit Mode' })).toBeAttached();

  const phone = await newPage({ viewport: { width: 360, height: 740 } });
  await signIn(phone, admin);
  await phone.goto('/');
  await phone.getByRole('button', { name: 'Menu' }).click();
  await expect(phone.getByRole('menuitem')).toHaveText([
    'Dashboard',
    'Guests',
    'Buy Stars',
    'History',
    'Admin Dashboard',
    'Profile',
    'On-Air Name',
    'Sign Out',
  ]);
  await expectAccessible(phone);
  await phone.getByRole('menuitem', { name: 'Buy Stars' }).click();
  await expect(phone).toHaveURL('/store');

  const demotion = { params: { id: admin.id }, body: { role: 'viewer' } } as const;
  await (await app.owner()).api('PUT /api/admin/users/{id}/role', demotion);
  await expect(page.getByText('You do not have access to this page')).toBeVisible();
  await expect(page.getByText('Edit Mode')).toBeHidden();

  await signIn(page, await app.as('moderator'));
  await page.goto('/dashboard');
  await page.getByRole('link', { name: 'Control room' }).click();
  await expect(staffLinks).toHaveText(['Control room', 'Host view']);
});
