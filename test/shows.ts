import type { Guest } from '#shared/contracts/guests';
import type { App } from './app';

/** Guests who are not on air, in the order given. */
export async function addGuests(app: App, ...names: string[]): Promise<Guest[]> {
  const owner = await app.owner();
  await owner.api('POST /api/guests/import', { body: { guests: names.map((name) => ({ name })) } });
  const { guests } = await owner.api('GET /api/guests');
  return names.flatMap((name) => guests.find((guest) => guest.name === name) ?? []);
}

export async function draftShow(app: App, guests: { id: string }[], fields: object = {}) {
  const body = { title: 'Test Episode', guestIds: guests.map(({ id }) => id), ...fields };
  return (await (await app.owner()).api('POST /api/admin/shows', { body })).show;
}

/** Ends any live show, and starts one with these guests. */
export async function goLive(app: App, guests: { id: string }[], fields: object = {}) {
  const owner = await app.owner();
  const { id } = await draftShow(app, guests, fields);
  await owner.api('POST /api/shows/end');
  return (await owner.api('POST /api/admin/shows/{id}/start', { params: { id } })).show;
}

/** What a visitor is told, once the stream is drained. */
export async function publicShow(app: App) {
  await app.idle();
  return app.visitor().api('GET /api/public/show');
}

/** Tonight's scores, in seat order. */
export async function scores(app: App): Promise<number[]> {
  return (await publicShow(app)).guests.map(({ showStars }) => showStars);
}

/** A guest's private page, once the stream is drained. */
export async function earningsOf(app: App, { id }: { id: string }, resume?: string) {
  await app.idle();
  const owner = await app.owner();
  const { key } = await owner.api('POST /api/admin/guests/{id}/link', { params: { id } });
  return app
    .visitor()
    .api('GET /api/guest/earnings', { query: { key, ...(resume && { resume }) } });
}
