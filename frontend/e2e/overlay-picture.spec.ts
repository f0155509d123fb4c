import { contains, openObs, pixelsOf, scan, startShow, uploadMedia } from './air/obs';
import { expect, setTheme, test } from './support/fixtures';

const FRAMES = [
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
  { width: 1080, height: 1920 },
  { width: 800, height: 600 },
];

async function settled(page) {
  await page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
    for (const animation of document.getAnimations()) animation.finish();
  });
}

test('twelve guests fit every frame over clear pixels, and the codes scan', async ({
  app,
  page,
}) => {
  const { owner, guest } = await startShow(app);
  await setTheme(app, 'dark');
  const obs = await openObs(app, page);
  await obs.linked();
  for (let number = 2; number <= 12; number++) await app.hostingGuest(`Panelist ${number}`);
  const cards = page.locator('[data-guest-card]');
  await expect(cards).toHaveCount(12);

  for (const frame of FRAMES) {
    await page.setViewportSize(frame);
    await settled(page);
    const boxes = await cards.evaluateAll((all) => all.map((card) => card.getBoundingClientRect()));
    expect(boxes.filter((box) => !contains({ x: 0, y: 0, ...frame }, box))).toEqual([]);
    expect(Math.min(...boxes.map(({ height }) => height))).toBeGreaterThan(45);
    const { data, width } = await pixelsOf(page);
    const alphaAt = (x, y) => data[(y * width + x) * 4 + 3];
    expect([alphaAt(0, 0), alphaAt(width / 2, frame.height / 2)]).toEqual([0, 0]);
    expect(await scan(page)).toBe(`${app.url}/guest-donate`);
  }

  await page.setViewportSize(FRAMES[0]);
  const body = { showQrCode: false, showGuestQrCodes: true };
  await owner.api('PUT /api/admin/overlay/design', { body });
  await expect(page.locator('[data-qr]')).toHaveCount(12);
  await settled(page);
  expect(await scan(obs.card(guest))).toBe(`${app.url}/guest-donate?guest=${guest.id}`);

  await owner.api('POST /api/shows/end');
  await expect(cards).toHaveCount(0);
});

test('awkward text stays in its place', async ({ app, page }) => {
  const { guest, give, control } = await startShow(app, { alertMs: 60_000 });
  const obs = await openObs(app, page);
  await obs.linked();
  const name = obs.alert.locator('[data-name]');

  await test.step('500 × W', async () => {
    await give('W'.repeat(500));
    const message = obs.alert.locator('[data-message]');
    await expect(message).toHaveText('W'.repeat(500));
    for (const frame of FRAMES) {
      await page.setViewportSize(frame);
      await settled(page);
      const text = await message.evaluate((element) => {
        const range = document.createRange();
        range.selectNodeContents(element);
        return range.getBoundingClientRect();
      });
      const alert = await obs.alert.boundingBox();
      expect([contains(alert, text), contains({ x: 0, y: 0, ...frame }, alert)]).toEqual([
        true,
        true,
      ]);
    }
  });

  await test.step('a right-to-left name, and markup', async () => {
    await control('skip');
    await app.tip(guest.id, { amountCents: 100, name: 'مرحبا بكم', message: '<b>hi</b>' });
    await expect(name).toHaveText('مرحبا بكم');
    await expect(obs.alert.locator('[data-message]')).toHaveText('<b>hi</b>');
    await settled(page);
    const amount = obs.alert.locator('[data-amount]');
    await expect(amount).toHaveText('100');
    const { x, width } = await name.boundingBox();
    expect(x + width).toBeLessThan((await amount.boundingBox()).x);
  });

  await test.step('a name under 200 accents paints nothing outside its own line', async () => {
    await control('skip');
    await app.tip(guest.id, { name: `a${'\u0301'.repeat(200)}`, message: 'Accents' });
    await expect(obs.alert).toContainText('Accents');
    await expect(obs.card(guest)).toContainText('610');
    await expect(page.locator('.ov-flying-star')).toHaveCount(0);
    await settled(page);
    const line = await name.boundingBox();
    const withName = await pixelsOf(page);
    await name.evaluate((element) => (element.style.opacity = '0'));
    const { data, width } = await pixelsOf(page);

    const painted = [];
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (Math.abs(data[pixel * 4 + 1] - withName.data[pixel * 4 + 1]) < 40) continue;
      painted.push({ x: pixel % width, y: Math.floor(pixel / width), width: 0, height: 0 });
    }
    expect(painted.length).toBeGreaterThan(0);
    expect(painted.filter((pixel) => !contains(line, pixel))).toEqual([]);
    expect(line.height).toBeLessThan(40);
  });
});

test('tiers, the goal and top supporters follow real gifts only', async ({ app, page }) => {
  const { owner, guest, give, control } = await startShow(app, { alertMs: 60_000 });
  const goal = { visible: true, title: 'New microphones', targetStars: 3_000 };
  await owner.api('PUT /api/admin/overlay/design', { body: { goal, showTopSupporters: true } });
  const obs = await openObs(app, page);
  await obs.linked();

  const flight = page.waitForSelector('.ov-flying-star', { state: 'attached' });
  await give('', { stars: 2_000 });
  await flight;
  await expect(obs.alert).toHaveAttribute('data-tier', 'Ovation');
  await expect(obs.alert).toContainText('Ada Lovelace');
  await expect(obs.card(guest)).toContainText('2,000');

  await control('clear');
  await owner.api('POST /api/monitor/test-alert', { body: { stars: 400 } });
  await expect(obs.alert).toHaveAttribute('data-kind', 'test');
  for (const stars of [300, 300, 400]) await give('', { stars, anonymous: true });
  await expect(obs.combos).toHaveText(/Maya Chen.*Anonymous.*×3.*1,000/);
  await expect(page.locator('[data-goal][data-reached]')).toHaveText(
    /New microphones3,000\/ 3,000/,
  );
  await expect(page.locator('[data-supporters] li')).toHaveText(['1Ada Lovelace2,000']);

  await owner.api('PUT /api/admin/overlay/design', { body: { score: 'accumulated' } });
  await owner.api('POST /api/guests/{id}/clear-stars', { params: { id: guest.id } });
  await expect(obs.card(guest)).toHaveAttribute('data-stars', '0');

  const panel = () => obs.card(guest).evaluate((card) => getComputedStyle(card).backgroundImage);
  const purple = await panel();
  await owner.api('POST /api/theme', {
    body: { primaryColor: '#0d9488', secondaryColor: '#134e4a' },
  });
  await expect.poll(panel).not.toBe(purple);
});

/** Notes each start of a sound or video, and whether it could be heard. */
async function watchMedia(page) {
  await page.addInitScript(() => {
    window.plays = [];
    const note = ({ target }) =>
      window.plays.push(`${target.localName}${target.muted ? ' muted' : ''}`);
    document.addEventListener('play', note, true);
  });
  return () => page.evaluate(() => [...new Set(window.plays)].sort());
}

test('sound and video play with alerts, unless muted or left out by the tier', async ({
  app,
  page,
  newPage,
}) => {
  const { owner, give, control } = await startShow(app);
  await uploadMedia(app, 'sound', 'chime.ogg');
  await uploadMedia(app, 'video', 'clip.webm');
  const tier = { color: '#ff0000', durationMs: null };
  const tiers = [
    { ...tier, name: 'Small', minStars: 1, playsVideo: false },
    { ...tier, name: 'Large', minStars: 100, playsVideo: true },
  ];
  await owner.api('PUT /api/admin/overlay/design', { body: { tiers } });
  const silentPage = await newPage();
  const [heard, heardSilent] = [await watchMedia(page), await watchMedia(silentPage)];
  const obs = await openObs(app, page);
  const silent = await openObs(app, silentPage, '&source=silent&muted=1');
  await Promise.all([obs.linked(), silent.linked()]);
  // OBS needs no click before it plays sound; a desktop browser does.
  await Promise.all([page.mouse.click(1, 1), silentPage.mouse.click(1, 1)]);

  await give('');
  await expect.poll(heard).toEqual(['audio']);
  await give('a', { stars: 100 });
  await expect.poll(heard).toEqual(['audio', 'video']);
  await expect.poll(heardSilent).toEqual(['audio muted', 'video muted']);
  await expect.poll(() => page.locator('video').evaluate((v) => v.played.length)).toBe(1);

  await control('mute');
  await expect(page.locator('audio')).toHaveJSProperty('muted', true);
  await control('unmute');
  await expect(page.locator('audio')).toHaveJSProperty('muted', false);
  await owner.api('PUT /api/settings/donation-overlay', { body: { soundsMuted: true } });
  await expect(page.locator('audio')).toHaveJSProperty('muted', true);
});

test('media that is refused, missing or unplayable holds nothing up', async ({ app, page }) => {
  const { give } = await startShow(app);
  await uploadMedia(app, 'sound', 'chime.ogg');
  expect((await uploadMedia(app, 'video', 'clip.avi')).warning).toBeTruthy();
  const obs = await openObs(app, page);
  await obs.linked();
  await page.evaluate(() => {
    HTMLMediaElement.prototype.play = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await give('a');
  await expect.poll(obs.messages).toEqual(['a']);

  expect((await uploadMedia(app, 'video', 'clip-prores.mov')).warning).toBeTruthy();
  await page.route('**/api/notification-sounds/file*', (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await give('b');
  await give('c');
  await expect.poll(obs.messages).toEqual(['a', 'b', 'c']);
});
