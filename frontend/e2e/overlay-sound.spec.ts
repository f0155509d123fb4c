import { sampleFont, upload } from '../../test/upload';
import { openObs, SMALL_SOURCE, startShow, uploadMedia } from './air/obs';
import { chooseFile, mediaFile, openTab } from './support/admin-dashboard';
import { expect, expectAccessible, signIn, test } from './support/fixtures';

/** A browser source, with the address of each sound that it has begun aloud. */
async function openSource(app, page, query = '', { hidden = false } = {}) {
  await page.addInitScript((startsHidden) => {
    window.obsstudio = {};
    Object.defineProperty(document, 'hidden', { value: startsHidden });
    window.heard = [];
    const note = ({ target }) => target.muted || window.heard.push(new URL(target.src).pathname);
    document.addEventListener('playing', note, true);
  }, hidden);
  const obs = await openObs(app, page, query);
  await obs.linked();
  // OBS needs no click before it plays sound; a desktop browser does.
  await page.mouse.click(1, 1);
  return {
    ...obs,
    heard: () => page.evaluate(() => window.heard),
    /** What OBS sends when the source's scene goes on or off the stream. */
    switchTo: (on) =>
      page.evaluate((is) => {
        dispatchEvent(new CustomEvent('obsSourceVisibleChanged', { detail: { visible: is } }));
        dispatchEvent(new CustomEvent('obsSourceActiveChanged', { detail: { active: is } }));
      }, on),
  };
}

test('Skip ends what staff see on every source, and loses nothing unseen', async ({
  app,
  page,
  newPage,
}) => {
  const { give } = await startShow(app, { alertMs: 60_000 });
  const ahead = await openObs(app, await newPage(SMALL_SOURCE), '&source=a');
  const behind = await openObs(app, await newPage(SMALL_SOURCE), '&source=b');
  await Promise.all([ahead.linked(), behind.linked()]);
  await signIn(page, await app.as('moderator'));
  await page.goto('/admin/monitor');
  const air = page.getByRole('region', { name: 'On air' });
  const skip = air.getByRole('button', { name: 'Skip' });

  // Long enough to outlast the test, however many wait behind it.
  const [one, two, three, four] = ['1', '2', '3', '4'].map((digit) =>
    `${digit} `.repeat(240).trim(),
  );
  for (const message of [one, two, three, four]) await give(message);
  await expect(ahead.alert).toHaveAttribute('data-seq', '1');
  await ahead.page.reload();
  await expect(air).toContainText('Ahead on a');
  await expect(air).toContainText('3 waiting');
  await skip.click();
  for (const { alert } of [ahead, behind]) await expect(alert).toHaveAttribute('data-seq', '2');

  await expect(air.locator('[data-on-air="2"]')).toBeVisible();
  await skip.dblclick();
  for (const { alert } of [ahead, behind]) await expect(alert).toHaveAttribute('data-seq', '4');
  expect(behind.messages().slice(0, 2)).toEqual([one, two]);

  await expect(air).toContainText('0 waiting');
  await Promise.all([ahead.page.close(), behind.page.close()]);
  for (const message of 'abc') await give(message);
  await expect(air).toContainText('3 waiting');
});

test('switching scenes repeats no alert and doubles no sound, and another OBS has its own', async ({
  app,
  page,
  newPage,
}) => {
  const { give } = await startShow(app);
  const sibling = () => page.context().newPage();
  const panel = await openSource(app, page, '&scene=panel');
  const preview = await openSource(app, await sibling(), '&scene=preview');
  const duo = await openSource(app, await sibling(), '&scene=duo', { hidden: true });
  const portrait = await openSource(app, await newPage(SMALL_SOURCE), '&source=portrait');
  const sounds = () =>
    Promise.all([panel, preview, duo, portrait].map(async ({ heard }) => (await heard()).length));

  await give('a');
  await expect.poll(preview.messages).toEqual(['a']);
  await expect.poll(sounds).toEqual([1, 0, 0, 1]);

  await duo.switchTo(true);
  await panel.switchTo(false);
  await give('b');
  await expect.poll(sounds).toEqual([1, 0, 1, 2]);

  // With no overlay on the stream, alerts wait for one.
  await preview.switchTo(false);
  await duo.switchTo(false);
  await give('c');
  await expect.poll(portrait.messages).toEqual(['a', 'b', 'c']);
  await panel.switchTo(true);
  await expect.poll(sounds).toEqual([2, 0, 1, 3]);
  expect([panel.messages(), duo.messages()]).toEqual([['a', 'c'], ['b']]);
});

test('a message is read aloud until Skip or Mute, and a slow Polly holds nothing up', async ({
  app,
  page,
}) => {
  const { owner, give, control } = await startShow(app);
  const body = { chime: false, speech: { enabled: true, minStars: 10 } };
  await owner.api('PUT /api/admin/sounds', { body });
  const obs = await openSource(app, page);
  const voice = page.locator('[data-speech]');
  const long = 'A message that takes a while to say. '.repeat(5);

  for (const [seq, action] of [
    [1, 'skip'],
    [2, 'mute'],
  ]) {
    await give(long);
    await expect.poll(obs.heard).toContain(`/api/overlay/alerts/${seq}/speech`);
    await expect(voice).toHaveJSProperty('paused', false);
    await control(action);
    await expect(voice).toHaveJSProperty('paused', true, { timeout: 3_000 });
  }
  await control('clear');
  await control('unmute');

  // Polly never answers.
  await page.route('**/speech?*', () => undefined);
  await give('a');
  await give('b', { stars: 9 });
  await expect.poll(() => obs.messages().slice(2)).toEqual(['a', 'b']);
  expect(await obs.heard()).toHaveLength(2);
});

test("an admin gives a tier its own media, hears the voice, and sets the overlay's font", async ({
  app,
  page,
  newPage,
}) => {
  const { owner, give } = await startShow(app);
  await uploadMedia(app, 'sound', 'chime.ogg');
  await openTab(page, app, 'sounds');
  await page.getByRole('button', { name: 'Change Applause' }).click();
  const dialog = page.getByRole('dialog');
  await chooseFile(page, 'Choose a sound', mediaFile('chime.wav'));
  await expect(dialog).toContainText('chime.wav');
  await chooseFile(page, 'Choose an image', mediaFile('avatar.png'));
  await expect(dialog.getByAltText("The tier's image")).toBeVisible();
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Done' }).click();

  const speech = page.getByRole('region', { name: 'Speech' });
  await speech.getByLabel('Voice', { exact: true }).selectOption('male');
  await speech.getByRole('button', { name: 'Hear this voice' }).click();
  await expect(speech.locator('audio')).toHaveJSProperty('paused', false);
  await expect(speech).toContainText('39 of 50,000 characters');
  await speech.getByRole('button', { name: 'Save speech' }).click();
  await expect(page.getByText('Speech settings saved')).toBeVisible();
  expect((await owner.api('GET /api/admin/sounds')).speech.voice).toBe('male');

  const uploadId = await upload(app, 'font', 'brand.woff2', await sampleFont());
  await owner.api('PUT /api/admin/overlay/font', { body: { uploadId } });
  const obs = await openSource(app, await newPage(SMALL_SOURCE));
  const loadedFonts = () =>
    obs.page.evaluate(() =>
      [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family),
    );
  await expect.poll(loadedFonts).toContainEqual(expect.stringContaining('Uploaded font'));
  await give('a');
  await give('b', { stars: 500 });
  await expect(obs.page.locator('img.ov-video')).toBeVisible();
  await expect
    .poll(obs.heard)
    .toEqual(['/api/notification-sounds/file', expect.stringMatching(/^\/api\/overlay\/files\//)]);
});
