import { openObs, startShow } from './air/obs';
import { expect, expectAccessible, signIn, test } from './support/fixtures';

test.use({ viewport: { width: 1440, height: 1000 } });

test('an admin makes a scene, and publishes it beside another admin', async ({
  app,
  page,
  newPage,
}) => {
  const { owner, guest } = await startShow(app);
  const tom = await app.hostingGuest('Tom Okafor');
  const button = (name, scope = page) => scope.getByRole('button', { name, exact: true });
  const params = { id: 'grid-of-2' };
  const saved = async () =>
    (await owner.api('GET /api/overlay/state', { query: { scene: params.id } })).scene;
  await signIn(page, owner);
  await page.goto('/overlay');

  await button('Add scene').click();
  await page.getByRole('dialog').getByLabel('Cameras').selectOption('2');
  await button('Add scene', page.getByRole('dialog')).click();
  const address = `${(await app.overlay()).url}&scene=grid-of-2`;
  await expect(page.getByLabel('Overlay address')).toHaveValue(address);
  const obs = await openObs(app, await newPage(), '&scene=grid-of-2');
  await expect(obs.card(tom)).toBeVisible();

  const picture = { name: 'cameras.png', mimeType: 'image/png', buffer: await page.screenshot() };
  await page.getByRole('region', { name: 'Layout' }).locator('[type=file]').setInputFiles(picture);
  await expect(page.locator('[data-still-image]')).toBeVisible();

  await test.step('a drag snaps to the centre, and is undone and redone', async () => {
    const handle = page.getByRole('group', { name: 'Card: Maya Chen' });
    await handle.hover();
    const frame = await page.locator('[data-frame]').boundingBox();
    const start = await handle.boundingBox();
    await page.mouse.down();
    await page.mouse.move(frame.x + frame.width / 2 + 3, frame.y + frame.height * 0.3, {
      steps: 3,
    });
    await expect(page.locator('[data-guide]').first()).toBeVisible();
    await page.mouse.up();
    const shift = async () => Math.abs((await handle.boundingBox()).x - start.x);
    await page.keyboard.press('Control+z');
    await expect.poll(shift).toBeLessThan(1);
    await button('Redo').click();
    await expect.poll(shift).toBeGreaterThan(100);
  });

  await page.getByLabel('Seat 2', { exact: true }).selectOption('No card');
  await page.reload();
  await expect(page.getByText('Your changes are not on air yet')).toBeVisible();
  expect(await saved()).toMatchObject({ seats: ['next', 'next'] });

  const qr = { x: 0, y: 0, width: 0.2, height: 0.15 };
  const body = { layouts: { landscape: { qr } } };
  await owner.api('PATCH /api/admin/overlay/scenes/{id}', { params, body });
  await expect(page.getByText('Someone else has changed this scene')).toBeVisible({
    timeout: 20_000,
  });
  await expectAccessible(page);
  await button('Publish').click();
  await expect(obs.card(tom)).toHaveCount(0);
  await expect(obs.card(guest)).toBeVisible();
  const { landscape, portrait } = (await saved()).layouts;
  expect([landscape.qr, portrait]).toEqual([qr, {}]);
  expect(landscape['seat:1'].x + landscape['seat:1'].width / 2).toBeCloseTo(0.5, 3);

  await button('Delete scene').click();
  await button('Delete', page.getByRole('alertdialog')).click();
  await expect(button('Default')).toHaveAttribute('aria-pressed', 'true');
  await expect(obs.card(tom)).toBeVisible();
});
