import { readFile, truncate, writeFile } from 'node:fs/promises';
import { PNG } from 'pngjs';
import { limits } from '#shared/limits';
import { DAMAGED_IMAGE, mediaRules } from '#shared/media';
import {
  breakCall,
  button,
  chooseFile,
  expectToast,
  mediaFile,
  openTab,
  region,
} from './support/admin-dashboard';
import { expect, expectAccessible, test } from './support/fixtures';

const zeros = (name: string, bytes: number) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.alloc(bytes),
});

test('a sound and a video are uploaded, played and deleted, and survive failed uploads', async ({
  page,
  app,
  allowConsole,
}) => {
  allowConsole(/status of 500/);
  const owner = await openTab(page, app, 'sounds');
  const sound = region(page, 'Notification Sound');
  const video = region(page, 'Overlay Video');
  const mute = page.getByRole('switch', { name: 'Mute notification sounds' });

  await chooseFile(page, 'Upload Sound', mediaFile('chime.mp3'));
  await expectToast(page, 'Notification sound uploaded successfully!');
  await button(sound, 'Play Sound').click();
  await expect(sound.locator('audio')).toHaveJSProperty('ended', true);

  await chooseFile(page, 'Upload Sound', mediaFile('avatar.png'));
  await expect(sound).toContainText('Please upload a valid audio file (MP3, WAV, OGG, or M4A)');
  await chooseFile(page, 'Upload Sound', zeros('long.wav', 5 * 1024 * 1024 + 1));
  await expect(sound).toContainText('File size should be less than 5MB');
  await chooseFile(page, 'Upload Sound', zeros('not-really.mp3', 500));
  await expect(sound).toContainText('Please upload a valid audio file');
  expect((await owner.api('GET /api/notification-sounds')).sound?.originalName).toBe('chime.mp3');

  await chooseFile(page, 'Upload Sound', mediaFile('chime-adpcm.wav'));
  await expectToast(page, 'Notification sound uploaded successfully!');
  await expect(sound.getByRole('status')).toContainText('will not play in OBS');

  const mend = await breakCall(page, 'PUT /api/settings/donation-overlay');
  await mute.click();
  await expectToast(page, 'Failed to save mute setting');
  await expect(mute).not.toBeChecked();
  await mend();
  await page.getByLabel('Max Message Length').fill('280');
  await mute.click();
  await expectToast(page, 'Notification sounds muted');
  await button(sound, 'Play Sound').click();
  await expectToast(page, 'Sounds are currently muted. Unmute in Settings to play sounds.');
  await page.getByLabel('Notification Duration (ms)').fill('8,000');
  await button(page, 'Save Settings').click();
  await expectToast(page, 'Settings saved successfully');
  expect(await owner.api('GET /api/settings/donation-overlay')).toMatchObject({
    soundsMuted: true,
    maxMessageLength: 280,
    notificationDuration: 8_000,
  });

  await mute.click();
  await expectToast(page, 'Notification sounds unmuted');

  await chooseFile(page, 'Upload Video', mediaFile('chime.mp3'));
  await expect(video).toContainText(mediaRules.video.wrongType);
  // Playwright hands over at most 50 MB from memory.
  const tooLarge = test.info().outputPath('long.mp4');
  await writeFile(tooLarge, '');
  await truncate(tooLarge, limits.videoBytes + 1);
  await chooseFile(page, 'Upload Video', tooLarge);
  await expect(video).toContainText('Video file size should be less than 50MB');
  await chooseFile(page, 'Upload Video', mediaFile('clip.webm'));
  await expectToast(page, 'Overlay video uploaded successfully!');
  await expect(video.locator('video')).toHaveJSProperty('videoWidth', 96);

  const uploads = /\/uploads\/.+/;
  let failUpload = () => {};
  const failure = new Promise<void>((resolve) => (failUpload = resolve));
  await page.route(uploads, (route) => failure.then(() => route.fulfill({ status: 500 })));
  await chooseFile(page, 'Upload Video', mediaFile('clip.mp4'));
  await expect(video.getByRole('progressbar', { name: 'Uploading clip.mp4' })).toBeVisible();
  await expectAccessible(page);
  failUpload();
  await expect(video).toContainText('The upload did not finish.');
  await expect(video).toContainText('clip.webm');
  await page.unroute(uploads);

  for (const name of ['clip.avi', 'clip-prores.mov']) {
    await chooseFile(page, 'Upload Video', mediaFile(name));
    await expectToast(page, 'Overlay video uploaded successfully!');
    const stored = (await owner.api('GET /api/videos/active')).video;
    await expect(video).toContainText(name);
    await expect(video.getByRole('status')).toHaveText(String(stored?.warning));
  }

  await button(video, 'Delete Video').click();
  await button(page.getByRole('alertdialog'), 'Delete').click();
  await expectToast(page, 'Overlay video deleted successfully');
  await button(sound, 'Delete Sound').click();
  await button(page.getByRole('alertdialog'), 'Delete').click();
  await expect(sound).toContainText('No sound uploaded');
  expect(await owner.api('GET /api/videos/active')).toEqual({ video: null });
  expect(await owner.api('GET /api/notification-sounds')).toEqual({ sound: null });
});

test('a picture is shrunk before it leaves the browser, and a cut-off one is refused', async ({
  page,
  app,
}) => {
  await openTab(page, app, 'settings');
  const panel = region(page, 'Organization');
  const preview = panel.locator('img');
  const pick = async (name: string, change = (bytes: Buffer) => bytes) => {
    const buffer = change(await readFile(mediaFile(name)));
    const mimeType = `image/${name.split('.')[1]?.replace('jpg', 'jpeg')}`;
    await chooseFile(
      page,
      'Upload Image',
      { name, mimeType, buffer },
      region(page, 'Organization'),
    );
  };

  const started = page.waitForRequest('**/api/uploads');
  await pick('phone-photo.jpg', (bytes) => Buffer.concat([bytes, Buffer.alloc(3_600_000)]));
  expect((await started).postDataJSON().size).toBeLessThan(100_000);
  await expect(preview).toHaveJSProperty('naturalHeight', 800);
  await expect(preview).toHaveJSProperty('naturalWidth', 600);

  for (const name of ['clear-logo.png', 'phone-photo.jpg']) {
    await pick('wave.webp');
    await expect(preview).toHaveJSProperty('naturalWidth', 24);
    await expect(panel).not.toContainText(DAMAGED_IMAGE);
    await pick(name, (bytes) => bytes.subarray(0, bytes.length * 0.6));
    await expect(panel).toContainText(DAMAGED_IMAGE);
  }

  await pick('clear-logo.png');
  await expect(preview).toHaveJSProperty('naturalWidth', 800);
  const logo = await app.fetch(await page.getByLabel('Logo URL').inputValue());
  expect(PNG.sync.read(Buffer.from(await logo.arrayBuffer())).data[3], 'alpha at a corner').toBe(0);
});
