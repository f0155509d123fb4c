import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Guest } from '#shared/contracts/guests';
import { routes, type Api } from '#shared/contracts/index';
import { routeId } from '../../infra/aws/function-list';
import { projectRoot } from '../../infra/aws/project-root';
import type { App, Person } from '../app';
import type { TestSocket } from '../socket';
import { useIntegrations } from './integrations';
import { payGuests } from './pay-guests';
import { closeBooks } from './books-calls';
import { erasePeople } from './privacy-calls';
import { useSounds } from './sounds';
import { runContests } from './contest-calls';
import { useScenes } from './scene-calls';

interface Show {
  app: App;
  owner: Person;
  viewer: Person;
  guest: Guest;
  key: string;
  overlay: TestSocket;
  purchase: { orderId: string };
}

/** Each step takes routes down the path on which they make their AWS calls. */

async function upload(owner: Person, kind: 'image' | 'sound' | 'video', fileName: string) {
  const bytes = readFileSync(join(projectRoot, 'test/fixtures/media', fileName));
  const body = { kind, fileName, size: bytes.length };
  const { uploadId, url, headers } = await owner.api('POST /api/uploads', { body });
  assert.equal((await fetch(url, { method: 'PUT', headers, body: bytes })).status, 200);
  return { body: { uploadId } };
}

async function download(url: string | null | undefined) {
  assert(url);
  const response = await fetch(url);
  assert.equal(response.status, 200);
  return response.text();
}

async function useMedia({ owner, key }: Show) {
  await owner.api('POST /api/images', await upload(owner, 'image', 'avatar.png'));
  // The second of each replaces the first, which is then deleted.
  for (const extension of ['mp3', 'wav']) {
    const saved = await owner.api(
      'POST /api/notification-sounds',
      await upload(owner, 'sound', `chime.${extension}`),
    );
    await download(saved.sound.url);
  }
  for (const extension of ['mp4', 'webm']) {
    const saved = await owner.api(
      'POST /api/videos',
      await upload(owner, 'video', `clip.${extension}`),
    );
    await download(saved.video.url);
  }
  const { video } = await owner.api('GET /api/videos/active');
  assert(video);
  await download(video.url);
  await download((await owner.api('GET /api/notification-sounds')).sound?.url);

  const params = { id: video.id };
  const redirects = [
    await owner.attempt('GET /api/videos/{id}/file', { params, query: { key } }),
    await owner.attempt('GET /api/notification-sounds/file', { query: { key } }),
  ];
  for (const { headers } of redirects) await download(headers.get('location'));
  await owner.api('DELETE /api/videos/{id}', { params });
  await owner.api('DELETE /api/notification-sounds');
}

async function changeSettings({ owner }: Show) {
  const changes = {
    'POST /api/theme': { borderRadius: 4 },
    'POST /api/content': { hero: { title: 'Tonight' } },
    'PUT /api/organizations/current': { name: 'The Panel' },
    'PUT /api/admin/policies': { terms: 'Be kind.' },
    'PATCH /api/admin/set-up': { overlayCopied: true },
    'PUT /api/settings/donation-overlay': { maxMessageLength: 300 },
    'PUT /api/settings/donations': { minDonationCents: 200 },
    'PUT /api/settings/locale': { timeZone: 'Europe/Berlin' },
    'PUT /api/settings/card-fee': { basisPoints: 150 },
    'POST /api/admin/pricing': { starMultiplier: 3 },
    'POST /api/filters': { word: 'spam' },
    'PUT /api/admin/overlay/layout': { boxes: { qr: { x: 0, y: 0, width: 0.1, height: 0.1 } } },
    'PUT /api/admin/overlay/design': { showQrCode: false },
    'POST /api/guests/import': { guests: [{ name: 'Imported Guest' }] },
  };
  for (const [call, body] of Object.entries(changes))
    await owner.api(call as keyof Api, { body: JSON.stringify(body) });
  await owner.api('DELETE /api/filters/{word}', { params: { word: 'spam' } });

  const body = { name: 'Handful', stars: 50, priceCents: 100 };
  const { id } = (await owner.api('POST /api/stars/packages', { body })).package;
  await owner.api('PUT /api/stars/packages/{id}', { params: { id }, body: { stars: 60 } });
  const ids = (await owner.api('GET /api/admin/packages')).packages.map((each) => each.id);
  await owner.api('PUT /api/admin/packages/order', { body: { ids: ids.reverse() } });
  await owner.api('DELETE /api/stars/packages/{id}', { params: { id } });
}

async function moderate({ app, owner, viewer, guest, key }: Show) {
  const source = { params: { source: 'main' }, query: { key } };
  await app.visitor().api('POST /api/overlay/sources/{source}', source);
  await app
    .visitor()
    .api('PUT /api/overlay/sources/{source}', { ...source, body: { cursor: 1, waiting: 1 } });

  await owner.api('POST /api/monitor/toggle-monitor-mode', { body: { enabled: true } });
  for (const message of ['One', 'Two', 'Three', 'Four']) {
    await viewer.api('POST /api/stars/send', { body: { guestId: guest.id, stars: 1, message } });
  }
  await app.idle();
  const [first, second, third, fourth] = (await owner.api('GET /api/monitor/pending')).pendingEmits;
  assert(first && second && third && fourth);
  await owner.api('POST /api/monitor/approve/{id}', { params: { id: first.id } });
  await owner.api('POST /api/monitor/reject/{id}', { params: { id: second.id } });
  await owner.api('POST /api/monitor/approve-all', { body: { ids: [third.id] } });
  await app.idle();

  const { id, seq } = (await owner.api('GET /api/monitor/messages')).messages[0] ?? assert.fail();
  await owner.api('PUT /api/monitor/messages/{id}', { params: { id }, body: { read: true } });
  await owner.api('PUT /api/monitor/pin', { body: { seq } });
  await owner.api('PUT /api/settings/moderation', { body: { links: 'mask' } });
  await owner.api('DELETE /api/monitor/pin');
  await owner.api('POST /api/monitor/replay', { body: { seq } });
  const { ban } = await owner.api('POST /api/monitor/bans', { body: { pendingId: fourth.id } });
  await owner.api('POST /api/monitor/bans/{id}/widen', { params: { id: ban.id } });
  await owner.api('DELETE /api/monitor/bans/{id}', { params: { id: ban.id } });
  await owner.api('POST /api/monitor/test-alert');
  await owner.api('POST /api/monitor/rehearsal', { body: { gifts: 3 } });
  await owner.api('POST /api/monitor/air/{action}', { params: { action: 'clear' } });

  const query = await owner.api('POST /api/admin/control-key');
  for (const action of ['pause', 'test'] as const) {
    await app.visitor().api('POST /api/control/{action}', { params: { action }, query });
  }
  await owner.api('DELETE /api/admin/control-key');
}

async function settleUp({ app, owner, viewer, guest, purchase }: Show) {
  const order = { params: { id: purchase.orderId } };
  const user = { params: { id: viewer.id } };
  const params = { id: guest.id };
  await viewer.api('GET /api/stars/orders/{id}', order);
  await viewer.api('PUT /api/users/me/name', { body: { name: 'Starfan' } });
  await viewer.api('POST /api/stars/donations', {
    body: { guestId: guest.id, amountCents: 500, name: 'Zoë' },
  });
  await owner.api('GET /api/admin/orders/{id}', order);
  await owner.api('POST /api/admin/orders/{id}/refund', order);
  await app.idle();
  const gift = (await owner.api('GET /api/admin/payouts')).debts[0]?.gifts[0] ?? assert.fail();
  await owner.api('POST /api/admin/users/{id}/take-back', {
    ...user,
    body: { giftIds: [gift.id] },
  });
  await owner.api('POST /api/admin/users/{id}/adjust-stars', {
    ...user,
    body: { amount: 500, reason: 'Goodwill' },
  });
  await owner.api('GET /api/admin/users/{id}/transactions', user);
  await app.idle();

  await owner.api('POST /api/guests/{id}/clear-stars', { params, body: { stars: 10 } });
  await owner.api('POST /api/guests/{id}/clear-accumulated-stars', { params });
  await owner.api('GET /api/admin/guests/{id}/statements', { params });
  const { key } = await owner.api('POST /api/admin/guests/{id}/link', { params });
  await app.visitor().api('GET /api/guest/earnings', { query: { key } });
  await owner.api('DELETE /api/admin/guests/{id}/link', { params });

  const { job } = await owner.api('POST /api/stars/admin/transactions/export');
  await app.idle();
  const finished = await owner.api('GET /api/admin/jobs/{id}', { params: { id: job.id } });
  assert.match(await download(finished.job.url), /Goodwill/);
}

async function runEpisode(owner: Person, guest: Guest) {
  const body = { title: 'Episode 2', guestIds: [guest.id] };
  const draft = async () => ({ id: (await owner.api('POST /api/admin/shows', { body })).show.id });
  await owner.api('DELETE /api/admin/drafts/{id}', { params: await draft() });
  const params = await draft();
  await owner.api('PATCH /api/admin/drafts/{id}', { params, body: { announced: true } });
  await owner.api('POST /api/admin/shows/{id}/start', { params });
  await owner.api('PATCH /api/admin/shows/{id}', { params, body: { goalStars: 500 } });
  await owner.api('POST /api/shows/end', { body: { rejectPending: true, clearQueue: true } });
}

async function endShow({ app, owner, viewer, guest, overlay }: Show) {
  const params = { id: guest.id };
  await owner.api('PUT /api/guests/{id}', { params, body: { name: 'Renamed Guest' } });
  await owner.api('PATCH /api/guest-history/{id}/profile', { params, body: { bio: 'Returns.' } });
  await owner.api('POST /api/guest-history/appearances', { body: { guestId: guest.id } });
  await owner.api('GET /api/guest-history/{id}/history', { params });
  await owner.api('PUT /api/admin/users/{id}/role', {
    params: { id: viewer.id },
    body: { role: 'moderator' },
  });

  const { show } = await owner.api('POST /api/shows/end');
  assert(show);
  await runEpisode(owner, guest);
  await owner.api('GET /api/admin/shows/{id}/report', { params: { id: show.id } });
  await owner.api('GET /api/admin/shows/{id}/report/export', { params: { id: show.id } });
  await owner.api('DELETE /api/guests/{id}', { params });
  await owner.api('POST /api/admin/set-up/leave-demo', { body: {} });
  await owner.api('POST /api/admin/overlay/key');
  await overlay.closed;
  await app.idle();
}

async function followTip({ app, guest }: Show) {
  const { orderId, secret } = await app.tip(guest.id, { coverFee: true });
  const address = { params: { id: orderId }, query: { secret } };
  assert((await app.visitor().api('GET /api/public/orders/{id}', address)).order.airing);
}

/** Calls every route that a show with a purchase, a gift and an open overlay has not yet called. */
export async function restOfShow(show: Show, hasRun: (id: string) => boolean) {
  for (const step of [useMedia, changeSettings, followTip, moderate, settleUp]) await step(show);
  await closeBooks(show);
  await useScenes(show);
  await runContests(show);
  await useSounds(show);
  await payGuests(show);
  await useIntegrations(show);
  await erasePeople(show);
  // This host has no web app for the page to be made from, but the show is read all the same.
  await show.app.visitor().attempt('GET /api/public/pages/donate.html');
  // Plain reads need no script, and a new route is covered from the day that it is added.
  for (const route of routes) {
    const isPlainRead = route.method === 'GET' && !route.path.includes('{');
    if (isPlainRead && !hasRun(routeId(route)))
      await show.owner.api(`GET ${route.path}` as keyof Api);
  }
  await endShow(show);
}
