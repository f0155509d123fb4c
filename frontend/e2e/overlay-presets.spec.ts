import { mockCameras, mockCamerasSvg } from '../../test/overlay/mock-cameras';
import { overlap } from '../overlay/layout/geometry';
import { openObs, scan, startShow } from './air/obs';
import { expect, test } from './support/fixtures';

const FRAMES = [
  { width: 1920, height: 1080 },
  { width: 1080, height: 1920 },
];
const NAMES = ['Tom Okafor', 'Alexandria Montgomery', 'Li Wei', 'Priya Raman', 'Jonas Berg'];
const GOAL = 'New microphones, lights and a proper desk for next season';

/** What is drawn in each box, once it has come to rest. */
function drawnBoxes(page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
    for (const animation of document.getAnimations()) animation.finish();
    const drawn = '[data-box] > :not(.ov-alert-lane, .ov-combo-lane), [data-alert], [data-combo]';
    return [...document.querySelectorAll(drawn)].map((element) => ({
      name: element.closest('[data-box]').dataset.box,
      ...element.getBoundingClientRect().toJSON(),
    }));
  });
}

const nameSizes = (page) =>
  page
    .locator('.ov-card-name')
    .evaluateAll((names) => [...new Set(names.map((name) => getComputedStyle(name).fontSize))]);

/** Leaves a picture in `test-results/`, for a look at what the boxes cannot tell. */
async function takePicture(page, count, frame) {
  const cameras = `url("data:image/svg+xml,${encodeURIComponent(mockCamerasSvg(count, frame))}")`;
  await page.evaluate(
    (image) => document.documentElement.style.setProperty('background', image, 'important'),
    cameras,
  );
  await page.screenshot({ path: test.info().outputPath(`${count}-at-${frame.width}.jpg`) });
}

async function addScene(owner, body) {
  return (await owner.api('POST /api/admin/overlay/scenes', { body })).scene;
}

test('with an alert playing, no grid covers a face or overlaps itself', async ({ app, page }) => {
  const { owner, give } = await startShow(app, { alertMs: 60_000 });
  for (let seat = 1; seat < 12; seat++) await app.hostingGuest(NAMES[seat - 1] ?? `Guest ${seat}`);
  const goal = { visible: true, title: GOAL };
  await owner.api('PUT /api/admin/overlay/design', { body: { goal } });
  const { id } = await addScene(owner, { name: 'Panel', preset: 'grid', cameras: 12 });
  const obs = await openObs(app, page, '&scene=Panel');
  await obs.linked();
  await expect(page.locator('[data-guest-card]')).toHaveCount(12);
  await drawnBoxes(page);
  const sizesBefore = await nameSizes(page);
  const flight = page.waitForSelector('.ov-flying-star', { state: 'attached' });
  await give('What was the hardest part of the first season, and would you do it again?');
  await flight;
  await expect(obs.alert).toBeVisible();
  await expect(page.locator('.ov-flying-star')).toHaveCount(0);
  expect(sizesBefore).toHaveLength(1);
  expect(await nameSizes(page)).toEqual(sizesBefore);
  const title = page.locator('.ov-goal-title');
  await expect(title).toHaveText(GOAL);
  expect(await title.evaluate((it) => it.scrollHeight - it.clientHeight)).toBeLessThan(2);
  await expect(page.locator('[data-address]')).toHaveText(`${new URL(app.url).host}/guest-donate`);
  expect(await scan(page.locator('[data-box=qr]'))).toBe(`${app.url}/guest-donate`);

  const faults = [];
  for (let seatCount = 12; seatCount >= 1; seatCount--) {
    await owner.api('PATCH /api/admin/overlay/scenes/{id}', {
      params: { id },
      body: { seatCount },
    });
    await page.waitForFunction(
      (count) => document.querySelectorAll('[data-guest-card]').length === count,
      seatCount,
    );
    for (const frame of FRAMES) {
      await page.setViewportSize(frame);
      const boxes = await drawnBoxes(page);
      expect(boxes.map(({ name }) => name)).toContain('alert');
      if (seatCount === 8) await takePicture(page, seatCount, frame);
      const faces = mockCameras(seatCount, frame).map(({ face }) => ({ ...face, name: 'a face' }));
      for (const box of boxes) {
        const hit = [...faces, ...boxes].find((other) => other !== box && overlap(box, other));
        if (hit) faults.push(`${seatCount} at ${frame.width}: ${box.name} covers ${hit.name}`);
      }
    }
  }
  expect(faults).toEqual([]);
});

test('a show opens on a countdown and closes on its credits', async ({ app, page, newPage }) => {
  const { owner, guest, give } = await startShow(app);
  const { id } = await addScene(owner, { name: 'Soon', preset: 'starting-soon' });
  await addScene(owner, { name: 'End', preset: 'credits' });
  await give('');
  for (let number = 1; number <= 24; number++) {
    await app.tip(guest.id, { name: `Fan ${number}`, amountCents: 100 * number });
  }
  await app.idle();
  await owner.api('POST /api/shows/end');

  const credits = await newPage();
  await openObs(app, credits, '&scene=end');
  const names = credits.locator('[data-credits] li');
  await expect(names).toHaveCount(25);
  await expect(names.first()).toContainText('Fan 24');
  const list = credits.locator('[data-credits] ol');
  await expect.poll(() => list.evaluate((it) => it.getAnimations().length)).toBe(1);

  const startsAt = new Date(Date.now() + 3_600_000);
  const draft = { title: 'Season finale', guestIds: [guest.id], announced: true };
  await owner.api('POST /api/admin/shows', {
    body: { ...draft, startsAt: startsAt.toISOString() },
  });
  await page.clock.setFixedTime(startsAt.getTime() - 272_000);
  await openObs(app, page, '&scene=soon');
  await expect(page.getByRole('timer')).toHaveText('04:32');
  await expect(page.getByText('Season finale')).toBeVisible();
  await expect(page.locator('[data-lineup] li')).toHaveText(['Maya Chen']);
  await page.clock.setFixedTime(startsAt);
  await expect(page.getByRole('timer')).toHaveText('Any moment now');
  const countdownTo = new Date(startsAt.getTime() + 300_000).toISOString();
  await owner.api('PATCH /api/admin/overlay/scenes/{id}', {
    params: { id },
    body: { countdownTo },
  });
  await expect(page.getByRole('timer')).toHaveText('05:00');
});
