import { readFile } from 'node:fs/promises';
import jpeg from '@jimp/js-jpeg';
import { PNG } from 'pngjs';
import { DAMAGED_IMAGE } from '#shared/media';
import { useApp } from '../../test/use-app';

const app = useApp();
let owner;
const fixture = (name) => readFile(`test/fixtures/media/${name}`);
const activate = {
  video: 'POST /api/videos',
  sound: 'POST /api/notification-sounds',
  image: 'POST /api/images',
};

beforeEach(async () => (owner = await app.owner()));

async function upload(kind, fileName, bytes) {
  bytes ??= await fixture(fileName);
  const { uploadId, url, headers } = await owner.api('POST /api/uploads', {
    body: { kind, fileName, size: bytes.length },
  });
  expect((await fetch(url, { method: 'PUT', headers, body: bytes })).status).toBe(200);
  return owner.attempt(activate[kind], { body: { uploadId } });
}

test.each([
  ['video', 'clip.mp4', 'video/mp4', null],
  ['video', 'clip.webm', 'video/webm', null],
  ['video', 'clip-h264.mov', 'video/quicktime', null],
  [
    'video',
    'clip-prores.mov',
    'video/quicktime',
    expect.stringMatching(/^ProRes video will not play/),
  ],
  ['video', 'clip.avi', 'video/x-msvideo', expect.stringMatching(/^AVI files will not play/)],
  ['sound', 'chime.mp3', 'audio/mpeg', null],
  ['sound', 'chime.wav', 'audio/wav', null],
  ['sound', 'chime.ogg', 'audio/ogg', null],
  ['sound', 'chime.m4a', 'audio/mp4', null],
  ['sound', 'chime-24-bit.wav', 'audio/wav', null],
  ['sound', 'chime-adpcm.wav', 'audio/wav', expect.stringContaining('will not play in OBS')],
  ['sound', 'chime-alac.m4a', 'audio/mp4', expect.stringContaining('will not play in OBS')],
])(
  'takes the %s %s, and offers it to the overlay if it plays',
  async (kind, fileName, mimeType, warning) => {
    const media = (await upload(kind, fileName)).body[kind];
    expect(media).toMatchObject({
      fileName,
      mimeType,
      warning,
      size: (await fixture(fileName)).length,
    });
    expect((await owner.api('GET /api/overlay/state'))[`${kind}Id`]).toBe(
      warning ? null : media.id,
    );
  },
);

test('the overlay key leads to the very bytes, until they are deleted', async () => {
  const { video } = (await upload('video', 'clip.webm')).body;
  const address = new URL(`/api/videos/${video.id}/file?key=${(await app.overlay()).key}`, app.url);
  expect(Buffer.from(await (await fetch(address)).arrayBuffer())).toEqual(
    await fixture('clip.webm'),
  );

  await owner.api('DELETE /api/videos/{id}', { params: video });
  expect([(await fetch(address)).status, (await fetch(video.url)).ok]).toEqual([404, false]);
});

test('a file that is not what its name says, or never came, leaves the old one in place', async () => {
  const { sound } = (await upload('sound', 'chime.mp3')).body;
  for (const bytes of [Buffer.from('<script>alert(1)</script>'), await fixture('clip.mp4')]) {
    expect((await upload('sound', 'chime.m4a', bytes)).body.error).toBe(
      'Please upload a valid audio file (MP3, WAV, OGG, or M4A)',
    );
  }
  const { uploadId } = await owner.api('POST /api/uploads', {
    body: { kind: 'sound', fileName: 'A.MP3', size: 10 },
  });
  expect((await owner.attempt(activate.sound, { body: { uploadId } })).status).toBe(404);
  expect((await owner.api('GET /api/notification-sounds')).sound.id).toBe(sound.id);
});

test('size and type are checked before an upload, and signed into its address', async () => {
  const start = (body) =>
    owner.attempt('POST /api/uploads', {
      body: { kind: 'video', fileName: 'a.mp4', size: 4, ...body },
    });
  expect(await start({ size: 50 * 1024 * 1024 + 1 })).toMatchObject({
    status: 413,
    body: { error: 'Video file size should be less than 50MB' },
  });
  expect((await start({ fileName: 'a.html' })).body.error).toMatch(/valid video file/);

  const { url, headers } = (await start({})).body;
  expect((await fetch(url, { method: 'PUT', headers, body: 'longer' })).status).toBe(403);
  expect(
    (await fetch(url, { method: 'PUT', headers: { 'content-type': 'text/html' }, body: 'four' }))
      .status,
  ).toBe(403);
});

test('an uploaded image is public, and serves as an avatar', async () => {
  const { url } = (await upload('image', 'avatar.png')).body;
  expect((await app.fetch(url)).headers.get('content-type')).toBe('image/png');
  expect((await app.hostingGuest({ avatarUrl: url })).avatarUrl).toBe(url);
});

async function published(fileName, bytes) {
  const { url } = (await upload('image', fileName, bytes)).body;
  expect(url).toMatch(/^\/media\/images\//);
  return Buffer.from(await (await app.fetch(url)).arrayBuffer());
}

describe.each(['phone-photo.jpg', 'clear-logo.png', 'wave.webp', 'wave.gif'])('%s', (fileName) => {
  test('is published without its metadata', async () => {
    expect((await fixture(fileName)).toString('latin1')).toContain('SecretPlace');
    expect((await published(fileName)).toString('latin1')).not.toMatch(/Secret|exif/i);
  });

  test('is refused when cut off', async () => {
    const whole = await fixture(fileName);
    for (const part of [0.6, 0.9]) {
      const reply = await upload('image', fileName, whole.subarray(0, whole.length * part));
      expect(reply).toMatchObject({ status: 400, body: { error: DAMAGED_IMAGE } });
    }
  });
});

test('a photo of several megabytes, taken sideways, is published upright and small', async () => {
  // Phones append depth maps and clips after the picture.
  const bytes = Buffer.concat([await fixture('phone-photo.jpg'), Buffer.alloc(3_600_000)]);
  const copy = await published('phone-photo.jpg', bytes);
  const photo = jpeg().decode(copy);
  expect([photo.width, photo.height, copy.length < 100_000]).toEqual([600, 800, true]);
  const redAt = (x, y) => photo.data[(y * 600 + x) * 4];
  expect([redAt(590, 10) > 200, redAt(10, 790) < 50]).toEqual([true, true]);
});

test('a logo keeps its transparency, and an animation its frames', async () => {
  const logo = PNG.sync.read(await published('clear-logo.png'));
  expect(logo.width).toBe(800);
  const alphaAt = (x, y) => logo.data[(y * 800 + x) * 4 + 3];
  expect([alphaAt(0, 0), alphaAt(400, 200)]).toEqual([0, 255]);

  expect((await published('wave.webp')).toString('latin1').match(/ANMF/g)).toHaveLength(2);
  const gif = (await fixture('wave.gif')).toString('latin1');
  expect((await published('wave.gif')).toString('latin1')).toBe(
    gif.replace('!\xfe\x0bSecretPlace\0', ''),
  );
});

test('an image with too many pixels is refused before it is decoded', async () => {
  const png = await fixture('clear-logo.png');
  png.writeUInt32BE(1_000_000, 20);
  expect(await upload('image', 'tall.png', png)).toMatchObject({
    status: 413,
    body: { error: expect.stringContaining('megapixels') },
  });
});
