import { openObs, startShow } from './air/obs';
import { expect, expectAccessible, setTheme, signIn, test } from './support/fixtures';

const OBS_FRAME = { width: 960, height: 540 };
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

test.use({ viewport: { width: 1440, height: 1000 } });

/** A part's box in whole percent of the OBS frame. */
async function placeOf(obs, name) {
  const { x, y, width, height } = await obs.page.locator(`[data-box="${name}"]`).boundingBox();
  const across = (pixels) => Math.round((100 * pixels) / OBS_FRAME.width);
  const down = (pixels) => Math.round((100 * pixels) / OBS_FRAME.height);
  return [across(x), down(y), across(width), down(height)];
}

async function openEditor(app, page, newPage) {
  const show = await startShow(app, { alertMs: 60_000 });
  const obs = await openObs(app, await newPage({ viewport: OBS_FRAME }));
  await obs.linked();
  await signIn(page, show.owner);
  await page.goto('/overlay');
  return { ...show, obs };
}

test('an admin arranges the overlay, and OBS follows at once', async ({ app, page, newPage }) => {
  const { guest, obs } = await openEditor(app, page, newPage);
  const card = () => placeOf(obs, `guest:${guest.id}`);
  const qr = () => placeOf(obs, 'qr');
  const handle = (name) => page.getByRole('group', { name, exact: true });
  const [automaticCard, automaticQr] = [await card(), await qr()];
  const frame = await page.locator('[data-frame]').boundingBox();

  /** With Alt held, so that no guide pulls the part. */
  async function drag(x, y, across, down) {
    await page.mouse.move(x, y);
    await page.keyboard.down('Alt');
    await page.mouse.down();
    await page.mouse.move(x + across * frame.width, y + down * frame.height, { steps: 3 });
    await page.mouse.up();
    await page.keyboard.up('Alt');
  }

  const start = await handle('Card: Maya Chen').boundingBox();
  await drag(start.x + 30, start.y + 20, -0.6, -0.5);
  await expect.poll(card).toEqual([0, automaticCard[1] - 50, ...automaticCard.slice(2)]);
  const moved = await handle('Card: Maya Chen').boundingBox();
  await drag(moved.x + moved.width, moved.y + moved.height, 0.1, 0.1);
  const resized = [0, automaticCard[1] - 50, automaticCard[2] + 10, automaticCard[3] + 10];
  await expect.poll(card).toEqual(resized);

  await handle('QR code').focus();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowDown', 'Shift+ArrowDown']) {
    await page.keyboard.press(key);
  }
  await press(page, 'Move down');
  const [x, y, width, height] = automaticQr;
  await expect.poll(qr).toEqual([x - 2, y + 3, width, height + 1]);
  await handle('QR code').press('Delete');
  await expect.poll(qr).toEqual(automaticQr);

  await press(page, 'Move left');
  await expect.poll(qr).not.toEqual(automaticQr);
  await press(page, 'Put back');
  await expect.poll(qr).toEqual(automaticQr);

  await obs.page.reload();
  await expect.poll(card).toEqual(resized);
  await press(page, '9:16');
  const portrait = await page.locator('[data-frame]').boundingBox();
  expect(portrait.width / portrait.height).toBeCloseTo(9 / 16);
  await expectAccessible(page);
  await expect(page.getByRole('button', { name: 'Reset to automatic' })).toBeDisabled();
  await press(page, '16:9');
  await press(page, 'Reset to automatic');
  await expect(page.getByRole('alertdialog')).toBeVisible();
  await expectAccessible(page);
  await press(page.getByRole('alertdialog'), 'Reset');
  await expect.poll(card).toEqual(automaticCard);
});

test('an admin sets the goal, tiers and keys', async ({ app, page, newPage, allowConsole }) => {
  allowConsole(/WebSocket/);
  const { give, obs } = await openEditor(app, page, newPage);
  await setTheme(app, 'dark');
  const dialog = page.getByRole('dialog');

  for (const name of ['Goal bar', 'Top supporters', 'QR code']) {
    await page.getByRole('switch', { name, exact: true }).click();
  }
  await press(page, 'Edit goal');
  await dialog.getByLabel('Title').fill('A new set');
  await dialog.getByLabel('Stars to reach').fill('25,000');
  await expectAccessible(page);
  await press(dialog, 'Save goal');
  await expect(obs.page.locator('[data-goal]')).toHaveText(/A new set.*25,000/);
  await expect(obs.page.locator('[data-qr]')).toHaveCount(0);

  await press(page, 'Edit tiers');
  await dialog.getByRole('button', { name: 'Add tier' }).click();
  const tier = dialog.getByRole('group', { name: 'Tier 4' });
  await tier.getByLabel('Name').fill('Encore');
  await tier.getByLabel('From stars').fill('500');
  await tier.getByLabel('Seconds').fill('90');
  await press(dialog, 'Save tiers');
  await expect(tier).toContainText('Enter 1 to 60');
  await tier.getByLabel('Seconds').fill('47,5');
  await press(dialog, 'Save tiers');
  await expect(dialog).toContainText('Two tiers cannot start at the same amount.');
  await expectAccessible(page);
  await tier.getByLabel('From stars').fill('5,000');
  await press(dialog.getByRole('group', { name: 'Tier 2' }), 'Remove');
  await press(dialog, 'Save tiers');
  await expect(page.getByText('From 5,000 stars, 47.5 s')).toBeVisible();
  await expect(page.getByText('From 500 stars')).toHaveCount(0);
  await give('Bravo', { stars: 5_000 });
  await expect(obs.alert).toHaveAttribute('data-tier', 'Encore');
  await expect(obs.page.locator('[data-supporters]')).toContainText('Ada Lovelace');

  await press(page, 'Make a control key');
  const button = (label) => page.getByLabel(label, { exact: true });
  const replaced = await button('Skip').inputValue();
  await press(page, 'Replace');
  await press(page.getByRole('alertdialog'), 'Replace');
  await expect(button('Skip')).not.toHaveValue(replaced);
  expect((await app.fetch(replaced, { method: 'POST' })).status).toBe(401);
  const skip = await button('Skip').inputValue();
  expect((await app.fetch(skip, { method: 'POST' })).status).toBe(200);
  await obs.drained();
  const push = async (label) =>
    (await app.fetch(await button(label).inputValue(), { method: 'POST' })).json();
  await push('Test alert');
  await expect(obs.alert).toHaveAttribute('data-kind', 'test');
  expect(await push('Pause or resume')).toEqual({ paused: true, muted: false });
  expect(await push('Mute or unmute')).toEqual({ paused: true, muted: true });
  await expectAccessible(page);
  await press(page, 'Revoke');
  await press(page.getByRole('alertdialog'), 'Revoke');
  await expect(page.getByRole('button', { name: 'Make a control key' })).toBeVisible();
  expect((await app.fetch(skip, { method: 'POST' })).status).toBe(401);

  const address = page.getByLabel('Overlay address');
  await expect(address).toHaveValue(obs.page.url());
  await expect(button('Silent copy')).toHaveValue(`${obs.page.url()}&source=silent&muted=1`);
  await press(page, 'Replace key');
  await press(page.getByRole('alertdialog'), 'Replace key');
  await expect(obs.page.locator('#root')).toBeEmpty();
  await expect(address).toHaveValue((await app.overlay()).url);
});

test('a viewer sees the cards, with no alerts, handles or keys', async ({ app, page }) => {
  const { fan, guest, give } = await startShow(app, { alertMs: 60_000 });
  await page.setViewportSize({ width: 360, height: 740 });
  await signIn(page, fan);
  await page.goto('/overlay');
  const card = page.locator(`[data-guest-card="${guest.id}"]`);
  await expect(card).toContainText('Maya Chen');
  await give('Not for this page');
  await expect(card).toHaveAttribute('data-stars', '10');
  await expect(page.locator('[data-alert], [aria-roledescription], main input')).toHaveCount(0);
  await expectAccessible(page);
});
