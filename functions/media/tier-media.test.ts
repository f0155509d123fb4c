import { findObject } from '../services/bucket';
import { restoreRelease } from '../../test/compatibility/released';
import { sampleFont, upload } from '../../test/upload';
import { useApp } from '../../test/use-app';
import { tierFileKey } from './tier-media';

const app = useApp();

const as = async (call, request?) => (await app.owner()).attempt(call, request);
const set = (minStars, body) =>
  as('PUT /api/admin/tiers/{minStars}/media', { params: { minStars }, body });
const state = async () => (await as('GET /api/overlay/state')).body;
const mediaOf = ({ design, media }) => design.tiers.map(({ mediaId }) => media.tiers[mediaId]);
const saveTiers = (body) => as('PUT /api/admin/overlay/design', { body });

test('a tier has a sound, and a video or an image, and replaced files are deleted', async () => {
  const soundUploadId = await upload(app, 'sound', 'chime.ogg');
  const videoUploadId = await upload(app, 'video', 'clip.webm');
  await Promise.all([set(500, { soundUploadId }), set(500, { videoUploadId })]);
  const both = { soundId: soundUploadId, videoId: videoUploadId, imageUrl: null };
  expect(mediaOf(await state())).toEqual([undefined, both, undefined]);
  const query = { key: (await app.overlay()).key };
  const file = (id) => as('GET /api/overlay/files/{id}', { params: { id }, query });
  const video = await fetch((await file(videoUploadId)).headers.get('location'));
  expect(video.headers.get('content-type')).toBe('video/webm');

  const uploadId = await upload(app, 'image', 'avatar.png');
  const imageUrl = (await as('POST /api/images', { body: { uploadId } })).body.url;
  await set(500, { imageUrl });
  expect(mediaOf(await state())[1]).toEqual({ ...both, videoId: null, imageUrl });
  expect((await file(videoUploadId)).status).toBe(404);
  expect(await findObject(tierFileKey(videoUploadId))).toBeUndefined();
});

test('a wrong file, tier or address is refused, and one that OBS cannot play is left out', async () => {
  const soundUploadId = await upload(app, 'sound', 'chime-adpcm.wav');
  expect((await set(7, { soundUploadId })).status).toBe(404);
  expect((await set(1, { videoUploadId: soundUploadId })).body.error).toMatch(/valid video/);
  expect((await set(1, { imageUrl: 'https://example.com/a.png' })).status).toBe(400);
  expect((await set(1, { soundUploadId })).body.tiers[0].sound.warning).toMatch(/will not play/);
  expect(mediaOf(await state())[0].soundId).toBeNull();
});

test('media stay with their tier through edits that know nothing of them', async () => {
  const opened = (await state()).design.tiers;
  const soundId = await upload(app, 'sound', 'chime.ogg');
  await set(500, { soundUploadId: soundId });
  const renamed = opened.with(1, { ...opened[1], name: 'Bravo' });
  await saveTiers({ tiers: renamed, tiersBefore: opened });
  await saveTiers({ tiers: renamed.with(1, { ...renamed[1], minStars: 5_000 }) });
  expect(mediaOf(await state())).toMatchObject([undefined, undefined, { soundId }]);

  await saveTiers({ tiers: [opened[0]] });
  await set(1, { imageUrl: null });
  expect(await findObject(tierFileKey(soundId))).toBeUndefined();
});

test('the chime is on for a new overlay, unless it was turned off first', async () => {
  await app.overlay();
  expect((await state()).media.chime).toBe(true);
  await app.reset();
  await as('PUT /api/admin/sounds', { body: { chime: false } });
  await app.overlay();
  expect((await state()).media.chime).toBe(false);
});

test('released data gains no sound', async () => {
  const owner = (await restoreRelease(app, '895f97e')).callerOf('owner@example.com');
  await owner.api('GET /api/admin/overlay');
  const { media } = await owner.api('GET /api/overlay/state');
  expect(media).toEqual({ chime: false, tiers: {}, speechFromStars: null, fontUrl: null });
});

test('a font is judged by its bytes, served from the app itself, and deleted', async () => {
  const woff2 = await sampleFont();
  const save = async (bytes) => {
    const uploadId = bytes && (await upload(app, 'font', 'brand.ttf', bytes));
    return (await as('PUT /api/admin/overlay/font', { body: { uploadId } })).body;
  };
  const { url } = (await save(woff2)).font;
  const emptyTtf = Buffer.concat([Buffer.from([0, 1, 0, 0, 0, 3]), Buffer.alloc(200)]);
  expect((await save(Buffer.from('<script>1</script>'))).error).toMatch(/valid font/);
  for (const bytes of [woff2.subarray(0, 5_000), emptyTtf])
    expect((await save(bytes)).error).toMatch(/damaged or cut off/);

  expect((await state()).media.fontUrl).toBe(url);
  expect((await app.fetch(url)).headers.get('content-type')).toBe('font/woff2');
  await save(null);
  expect([(await state()).media.fontUrl, (await app.fetch(url)).ok]).toEqual([null, false]);
});
