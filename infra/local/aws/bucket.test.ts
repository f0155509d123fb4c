import { GetObjectCommand, PutObjectCommand, S3 } from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { scriptedFunctions } from '../../../test/scripted-functions';
import { useApp } from '../../../test/use-app';
import { names } from '../environment';

const app = useApp({ functions: scriptedFunctions().load });
const s3 = () => new S3({ requestChecksumCalculation: 'WHEN_REQUIRED' });
const at = (Key: string) => ({ Bucket: names.bucket, Key });
const store = (key: string, Body = 'hello') => s3().putObject({ ...at(key), Body });
const exists = (key: string) =>
  s3()
    .headObject(at(key))
    .then(Boolean, () => false);

test("a presigned PUT on the app's origin takes only the signed length and type", async () => {
  const command = new PutObjectCommand({
    ...at('uploads/a'),
    ContentType: 'audio/wav',
    ContentLength: 5,
  });
  const url = await getSignedUrl(s3(), command, { signableHeaders: new Set(['content-type']) });
  const upload = async (type: string, body: string) =>
    (await fetch(url, { method: 'PUT', headers: { 'content-type': type }, body })).status;

  expect(new URL(url).origin).toBe(app.url);
  expect(await upload('text/html', 'hello')).toBe(403);
  expect(await upload('audio/wav', 'hello!')).toBe(403);
  expect(await upload('audio/wav', 'hello')).toBe(200);
});

test('a presigned GET serves ranges, as a video element asks for them', async () => {
  await store('media/videos/a');
  const url = await getSignedUrl(s3(), new GetObjectCommand(at('media/videos/a')));
  const response = await fetch(url, { headers: { range: 'bytes=1-3' } });
  expect([response.status, await response.text()]).toEqual([206, 'ell']);
});

test('without a signature, only images can be read and nothing written', async () => {
  await store('media/images/a.png');
  await store('exports/a.csv');
  expect(await (await app.fetch('/media/images/a.png')).text()).toBe('hello');
  expect((await app.fetch('/media/images/a.png', { method: 'PUT', body: 'x' })).status).toBe(403);
  expect((await app.fetch(`/${names.bucket}/exports/a.csv`)).status).toBe(403);
  expect((await app.fetch('/media/images/..%2F..%2Fexports%2Fa.csv')).status).toBe(403);
});

test('a multipart upload is joined in order', async () => {
  const Body = Buffer.alloc(6 * 1024 * 1024, 'abcdefg');
  await new Upload({ client: s3(), params: { ...at('exports/big.csv'), Body } }).done();
  const object = await s3().getObject(at('exports/big.csv'));
  expect(Body.equals(await object.Body.transformToByteArray())).toBe(true);
});

test('uploads and exports expire once old, and media never does', async () => {
  const keys = ['uploads/b', 'exports/b.csv', 'media/sounds/b'];
  for (const key of keys) await store(key);
  await app.host.bucket.expire();
  expect(await Promise.all(keys.map(exists))).toEqual([true, true, true]);
  await app.host.bucket.expire(-1_000);
  expect(await Promise.all(keys.map(exists))).toEqual([false, false, true]);
});
