import { openObs, SMALL_SOURCE, startShow } from './air/obs';
import { expect, expectAccessible, setTheme, signIn, test } from './support/fixtures';

const region = (page, name) => page.getByRole('region', { name });
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
const pending = (page, text) => page.locator('[data-pending]', { hasText: text });

async function enter(page, person, path = '/admin/monitor') {
  await signIn(page, person);
  await page.goto(path);
  return page;
}

const monitorOn = (owner) =>
  owner.api('POST /api/monitor/toggle-monitor-mode', { body: { enabled: true } });

test('the panel takes the focus from the last pending gift', async ({ app, page }) => {
  const { owner, give } = await startShow(app);
  await monitorOn(owner);
  await give('the last');
  await enter(page, owner);
  await pending(page, 'the last').getByRole('button', { name: 'Approve' }).press('Enter');
  await expect(region(page, 'Pending messages')).toBeFocused();
});

test('an admin filters, approves and rejects, and only approved text reaches OBS', async ({
  app,
  page,
  newPage,
}) => {
  const { owner, guest, give } = await startShow(app);
  const obsPage = await newPage(SMALL_SOURCE);
  const payloads = [];
  obsPage.on('websocket', (ws) => ws.on('framereceived', ({ payload }) => payloads.push(payload)));
  obsPage.on('response', (reply) => {
    if (reply.url().includes('/api/')) payloads.push(reply.text().catch(() => ''));
  });
  const obs = await openObs(app, obsPage);
  await enter(page, owner);

  await page.getByLabel('Words to add').fill('spam, ass\r\nSPAM\n\n');
  await press(page, 'Add words');
  await expect(page.getByText('2 filters added successfully')).toBeVisible();
  const told = page.evaluate(
    () => new Promise((resolve) => addEventListener('message', ({ data }) => resolve(data))),
  );
  await page.getByRole('switch', { name: 'Monitor mode' }).click();
  expect(await told).toEqual({ type: 'monitor-mode-updated', enabled: true });

  for (const text of [
    'Buy sp\u200Bam',
    'secret one',
    'secret two',
    'key A',
    'secret W',
    'secret R',
  ]) {
    await give(text);
  }
  await give('a classic pass');
  await expect(region(page, 'Pending messages (7)').locator('mark')).toHaveText(['sp\u200Bam']);
  await expect(obs.card(guest)).toHaveAttribute('data-stars', '70');
  expect(obs.seen()).toEqual([]);
  await expectAccessible(page);

  await pending(page, 'Buy').getByRole('button', { name: 'Approve' }).dblclick();
  await press(pending(page, 'secret one'), 'Without text');
  await press(pending(page, 'secret two'), 'Reject');
  for (const key of ['j', 'w', 'r', 'k', 'a']) await page.keyboard.press(key);
  await expect(page.locator('[data-pending]')).toHaveText([/a classic pass/]);

  await page.keyboard.press('Shift+A');
  const dialog = page.getByRole('alertdialog', { name: 'Approve 1 message?' });
  await expect(dialog).toBeVisible();
  await give('secret, unseen');
  await expectAccessible(page);
  await press(dialog, 'Approve all');
  await expect(page.locator('[data-pending]')).toHaveText([/unseen/]);

  await expect.poll(obs.giftsSeen).toBe(5);
  expect(obs.messages()).toEqual([expect.stringMatching(/^Buy \W+$/), 'key A', 'a classic pass']);
  expect((await Promise.all(payloads)).join()).not.toMatch(/secret|sp\W*am/);
});

test('of two moderators one wins and the other is told; a ban holds until lifted', async ({
  app,
  page,
  allowConsole,
}) => {
  allowConsole(/WebSocket/);
  const { owner, give } = await startShow(app);
  await monitorOn(owner);
  await setTheme(app, 'dark');
  await give('Contested');
  app.host.sockets.refusing = true;
  await page.setViewportSize({ width: 768, height: 1024 });
  await enter(page, await app.as('moderator'));
  await expect(page.getByText('Monitor mode is on')).toBeVisible();
  await expect(page.getByRole('switch', { name: 'Monitor mode' })).toHaveCount(0);
  await expect(page.getByLabel('Words to add')).toBeVisible();

  await page.route('**/api/monitor/approve/*', async (route) => {
    const params = { id: decodeURIComponent(route.request().url().split('/').at(-1)) };
    await owner.api('POST /api/monitor/reject/{id}', { params });
    await route.continue();
  });
  await press(pending(page, 'Contested'), 'Approve');
  await expect(page.getByText(/already/i)).toBeVisible();
  expect(await app.alerts()).toEqual([]);

  await give('Rude');
  await press(pending(page, 'Rude'), 'Ban');
  await press(page.getByRole('alertdialog'), 'Ban sender');
  await expect(region(page, 'Banned senders')).toContainText('Ada Lovelace');
  await give('Ruder');
  await give('');
  expect(await app.alerts()).toEqual([]);

  await press(page, 'Lift ban');
  await expect(page.getByText('Nobody is banned')).toBeVisible();
  await give('Sorry');
  await expect(page.locator('[data-pending]')).toHaveText([/Sorry/]);
  await expectAccessible(page);
});

test('no key or tap decides a gift that slid into the place of the one being read', async ({
  app,
  page,
}) => {
  const { owner, give } = await startShow(app);
  await monitorOn(owner);
  await give('Read');
  await give('Unread');
  await enter(page, owner);
  await expect(page.locator('[data-pending][aria-current=true]')).toContainText('Read');
  await page.getByLabel('Words to add').pressSequentially('war');
  await page.getByLabel('Words to add').blur();

  // No time passes for the hand, however slow the machine is.
  await page.evaluate(() => {
    const frozen = performance.now();
    performance.now = () => frozen;
  });
  const [{ id }] = (await owner.api('GET /api/monitor/pending')).pendingEmits;
  await owner.api('POST /api/monitor/reject/{id}', { params: { id } });
  await expect(page.locator('[data-pending]')).toHaveText([/Unread/]);
  await page.keyboard.press('a');
  await expect(page.getByText('That gift was already decided')).toBeVisible();
  await expect(page.locator('[data-pending][aria-current=true]')).toContainText('Unread');
  await press(pending(page, 'Unread'), 'Approve');
  await expect(page.getByText('The list just moved')).toBeVisible();

  await page.getByRole('switch', { name: 'Keys' }).click();
  await page.keyboard.press('a');
  await expect(page.locator('[data-pending]')).toHaveText([/Unread/]);
  expect(await app.alerts()).toEqual([]);
});

test('a moderator runs the overlay', async ({ app, page, newPage }) => {
  const { owner, guest, give } = await startShow(app, { alertMs: 60_000 });
  await enter(page, await app.as('moderator'));
  const air = region(page, 'On air');
  await expect(air).toContainText('No overlay connected');
  const obs = await openObs(app, await newPage(SMALL_SOURCE));
  await expect(air).toContainText('Overlay connected');

  await press(air, 'Pause');
  await expect(air).toContainText('Paused');
  await give('First');
  await give('Second spam');
  await expect(air).toContainText('2 waiting');
  await owner.api('POST /api/filters', { body: { word: 'spam' } });
  expect(obs.seen()).toEqual([]);
  await press(air, 'Resume');
  await expect(air).toContainText(/First.*1 waiting/);
  await press(air, 'Skip');
  await expect(obs.alert.locator('[data-message]')).toHaveText(/^Second \W+$/);
  await press(air, 'Mute');
  await expect(air).toContainText('Muted');
  await press(air, 'Unmute');
  await press(air, 'Clear screen');
  await obs.drained();

  const first = page.locator('[data-recent="1"]');
  await press(first, 'Replay');
  await expect(obs.alert).toHaveText(/Replay.*First/);
  await expect(first.getByRole('button', { name: 'Ban' })).toBeVisible();
  await expect(air).toContainText('First');
  await press(air, 'Ban');
  await expect(page.getByRole('alertdialog')).toContainText('First');
  await expectAccessible(page);
  await press(page.getByRole('alertdialog'), 'Ban sender');
  await obs.drained();

  await page.getByLabel('Stars', { exact: true }).fill('2,5');
  await press(page, 'Send test alert');
  await expect(page.getByText('Enter a whole number')).toBeVisible();
  await page.getByLabel('Stars', { exact: true }).fill('2,500');
  await press(page, 'Send test alert');
  await expect(obs.alert).toHaveText(/OvationTest.*2,500/);
  await press(page, 'Start rehearsal');
  await expect(obs.combos.first()).toHaveAttribute('data-kind', 'test');
  await app.idle();
  await press(air, 'Clear screen');
  await obs.drained();
  await expect(obs.card(guest)).toHaveAttribute('data-stars', '20');
  const { transactions } = await owner.api('GET /api/stars/admin/transactions');
  expect(transactions.filter(({ type }) => type === 'USAGE')).toHaveLength(2);
});

test('the host reads approved messages, guest by guest', async ({ app, page }) => {
  const { owner, give } = await startShow(app);
  const tom = await app.hostingGuest('Tom');
  await enter(page, await app.as('moderator'), '/admin/host');
  await expect(page.getByText('Nothing to read out')).toBeVisible();

  await give('For Maya');
  await give('For Tom', { guestId: tom.id });
  await monitorOn(owner);
  await give('Still pending');
  await expect(region(page, 'Maya Chen').getByRole('listitem')).toHaveText([/For Maya/]);
  await expectAccessible(page);

  await press(page, 'Tom (1)');
  await expect(page.getByText('For Maya')).toHaveCount(0);
  await press(page, 'Mark as read');
  await expect(page.getByText('Nothing to read out')).toBeVisible();

  await setTheme(app, 'dark');
  await page.setViewportSize({ width: 360, height: 740 });
  await page.reload();
  await page.getByRole('switch', { name: 'Show read' }).click();
  await expect(region(page, 'Tom')).toContainText('For Tom');
  await expectAccessible(page);
  await press(page, 'Mark as unread');
  await expect(page.getByRole('button', { name: 'Everyone (2)' })).toBeVisible();
});
