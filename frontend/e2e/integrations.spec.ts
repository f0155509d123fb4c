import { Receiver } from '../../test/receiver';
import { expect, expectAccessible, signIn, test } from './support/fixtures';

let receiver: Receiver;
test.beforeEach(async () => void (receiver = await Receiver.start()));
test.afterEach(() => receiver.stop());

test('an admin adds a webhook, credits and voids an outside tip, and hears of a dead receiver', async ({
  page,
  app,
}) => {
  await app.hostingGuest('Ada');
  await signIn(page, await app.owner());
  await page.goto('/admin/integrations');
  await expect(page.getByText('Score: Ada 0')).toBeVisible();

  await page.getByRole('button', { name: 'Add webhook' }).click();
  await page.getByLabel('Address').fill(receiver.url);
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  const secret = await page.getByRole('textbox', { name: 'Signing secret' }).inputValue();
  await page.getByRole('button', { name: 'Done' }).click();
  await page.getByRole('button', { name: 'Send test' }).click();
  await expect(page.getByText('The test arrived (HTTP 200)')).toBeVisible();

  receiver.answer = () => ({ status: 410 });
  await page.goto('/admin/monitor');
  await page.getByRole('button', { name: 'Add outside tip' }).click();
  const form = page.getByRole('dialog');
  await form.getByLabel('For', { exact: true }).selectOption('Ada');
  await form.getByLabel('Stars').fill('500');
  await form.getByLabel('Source').fill('Super Chat');
  await form.getByLabel('Sender’s name').fill('Zoë');
  await expectAccessible(page);
  await form.getByRole('button', { name: 'Credit 500 stars' }).click();
  await expect(page.getByText('Credited 500 stars to Ada')).toBeVisible();
  await app.idle();
  expect(receiver.verified(secret).at(-1)).toMatchObject({ data: { name: 'Zoë', stars: 500 } });

  await page.goto('/admin/dashboard');
  await page.getByRole('link', { name: 'Open Integrations' }).click();
  await expect(page.getByText('Ovation turned this webhook off')).toBeVisible();
  await page.getByRole('button', { name: 'Void the tip from Zoë' }).click();
  await page.getByRole('button', { name: 'Void', exact: true }).click();
  await expect(page.getByText('Voided', { exact: true })).toBeVisible();
  await expectAccessible(page);
});

test('an outside tip whose reply is lost counts once, though its poll closes and its guest leaves', async ({
  page,
  app,
  allowConsole,
}) => {
  allowConsole(/ERR_FAILED/);
  const ada = await app.hostingGuest('Ada');
  const owner = await app.owner();
  const body = { question: 'Tea?', options: ['Yes', 'No'] };
  const { poll } = await owner.api('POST /api/monitor/polls', { body });
  await signIn(page, owner);
  await page.goto('/admin/monitor');
  await page.getByRole('button', { name: 'Add outside tip' }).click();
  const form = page.getByRole('dialog');
  await form.getByLabel('For', { exact: true }).selectOption('Ada');
  await form.getByLabel('Stars').fill('500');
  await form.getByLabel('Source').fill('Cash');
  await form.getByLabel('Sender’s name').fill('Zoë');
  await form.getByLabel('Vote').selectOption('Yes');

  await page.route('**/api/admin/outside-tips', async (route) => {
    await route.fetch();
    await route.abort();
  });
  const credit = form.getByRole('button', { name: 'Credit 500 stars' });
  await credit.click();
  await expect(form.getByText('This tip got no answer')).toBeVisible();
  await page.unrouteAll({ behavior: 'wait' });
  const params = { id: poll.id, action: 'cancel' } as const;
  await owner.api('POST /api/monitor/polls/{id}/{action}', { params, body: {} });
  await expect(form.getByLabel('Vote')).toContainText('has closed');
  await owner.api('PUT /api/guests/{id}/hosting', { params: ada, body: { hosting: false } });
  await expect(form.getByLabel('For', { exact: true })).toContainText('Ada (off air)');

  await credit.click();
  await expect(page.getByText('Credited 500 stars to Ada')).toBeVisible();
  expect((await owner.api('GET /api/admin/outside-tips')).tips).toHaveLength(1);
});
