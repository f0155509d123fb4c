import assert from 'node:assert/strict';
import type { App, Person } from '../app';
import { sampleFont, upload } from '../upload';

/** Takes the routes for tiers' media, the font and speech through their AWS calls. */
export async function useSounds({ app, owner, key }: { app: App; owner: Person; key: string }) {
  const fetches = async (url: string | null) => assert.equal((await fetch(url ?? '')).status, 200);
  const query = { key };
  const params = { minStars: '500' };
  const soundUploadId = await upload(app, 'sound', 'chime.ogg');
  await owner.api('PUT /api/admin/tiers/{minStars}/media', { params, body: { soundUploadId } });
  const file = { params: { id: soundUploadId }, query };
  await fetches((await owner.attempt('GET /api/overlay/files/{id}', file)).headers.get('location'));
  await fetches((await owner.api('GET /api/admin/sounds')).tiers[1]?.sound?.url ?? null);
  await owner.api('PUT /api/admin/tiers/{minStars}/media', {
    params,
    body: { soundUploadId: null },
  });

  for (const uploadId of [await upload(app, 'font', 'inter.woff2', await sampleFont()), null])
    await owner.api('PUT /api/admin/overlay/font', { body: { uploadId } });

  await owner.api('PUT /api/admin/sounds', { body: { speech: { enabled: true, minStars: 1 } } });
  await fetches(
    (await owner.api('POST /api/admin/sounds/sample', { body: { voice: 'male' } })).url,
  );
  await owner.api('POST /api/monitor/test-alert');
  const seq = String((await app.alerts()).at(-1)?.seq);
  const speech = await owner.attempt('GET /api/overlay/alerts/{seq}/speech', {
    params: { seq },
    query,
  });
  await fetches(speech.headers.get('location'));
}
