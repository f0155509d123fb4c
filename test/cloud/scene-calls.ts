import type { App, Person } from '../app';

/** Makes a scene, edits it, rolls its credits and deletes it. */
export async function useScenes({ app, owner, key }: { app: App; owner: Person; key: string }) {
  const body = { name: 'Credits', preset: 'credits' } as const;
  const { id } = (await owner.api('POST /api/admin/overlay/scenes', { body })).scene;
  await owner.api('PATCH /api/admin/overlay/scenes/{id}', {
    params: { id },
    body: { backdrop: false },
  });
  await owner.api('PUT /api/admin/overlay/scenes/{id}/stills/{shape}', {
    params: { id, shape: 'landscape' },
    body: { image: 'data:image/jpeg;base64,/9j/' },
  });
  await app.visitor().api('GET /api/overlay/credits', { query: { key } });
  await owner.api('DELETE /api/admin/overlay/scenes/{id}', { params: { id } });
}
