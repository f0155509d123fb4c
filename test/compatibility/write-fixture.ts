// Runs a small demo show on this checkout, and writes down all that it stored and answered:
//   npx tsx test/compatibility/write-fixture.ts <folder>
// It uses only the API and the test host, so it can be copied into a released commit and run there.
import { unmarshall } from '@aws-sdk/util-dynamodb';
import crypto from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { App } from '../app';

// Overlay, control, link and device keys are 24 random bytes. Here they spell out that they are none.
const { randomBytes } = crypto;
let keysMade = 0;
crypto.randomBytes = (size) =>
  size === 24
    ? Buffer.from(`demo-key-that-opens-nothing-${String(++keysMade).padStart(4, '0')}`, 'base64url')
    : randomBytes(size);
syncBuiltinESMExports();

const app = new App();
await app.start();
const owner = await app.owner();
const viewer = await app.as('viewer', { name: 'Demo Viewer', stars: 300 });
const debtor = await app.as('viewer', { name: 'Demo Debtor' });
const attempts = [];

/** A call whose key stays bound, so that a later release must answer it in the same way. */
async function bound(person, call, options) {
  const sent = { ...options, idempotencyKey: `demo-attempt-${attempts.length}` };
  const reply = await (person ?? app.visitor()).api(call, sent);
  attempts.push({ email: person?.email, call, options: sent, reply });
  await app.idle();
  return reply;
}

async function upload(kind, fileName) {
  const bytes = readFileSync(join('test/fixtures/media', fileName));
  const body = { kind, fileName, size: bytes.length };
  const { uploadId, url, headers } = await owner.api('POST /api/uploads', { body });
  await fetch(url, { method: 'PUT', headers, body: bytes });
  return { body: { uploadId } };
}

const send = (person, guest, stars, more = {}) =>
  bound(person, 'POST /api/stars/send', { body: { guestId: guest.id, stars, ...more } });

for (const [call, body] of Object.entries({
  'PUT /api/organizations/current': { name: 'Demo Show' },
  'POST /api/theme': { borderRadius: 4 },
  'POST /api/content': { hero: { title: 'Demo night' } },
  'PUT /api/admin/policies': { terms: 'Demo terms.' },
  'PATCH /api/admin/set-up': { overlayCopied: true },
  'PUT /api/settings/donations': { minDonationCents: 200 },
  'POST /api/filters': { word: 'turnip' },
  'PUT /api/admin/overlay/layout': { boxes: { qr: { x: 0, y: 0, width: 0.1, height: 0.1 } } },
  'PUT /api/admin/overlay/design': { showTopSupporters: true },
}))
  await owner.api(call, { body });
await bound(owner, 'POST /api/stars/packages', {
  body: { name: 'Demo Handful', stars: 50, priceCents: 100 },
});
await owner.api('POST /api/notification-sounds', await upload('sound', 'chime.mp3'));
await upload('image', 'avatar.png');
await owner.api('POST /api/admin/control-key');
const { key } = await app.overlay();
await app.socket({ key });
await app.visitor().api('POST /api/overlay/sources/{source}', {
  params: { source: 'main' },
  query: { key },
});

// A past show, with every kind of entry.
const { guest: aster } = await bound(owner, 'POST /api/guests', {
  body: { name: 'Aster (demo)', email: 'aster@example.com', sharePercent: 70 },
});
const host = ({ id }) =>
  owner.api('PUT /api/guests/{id}/hosting', { params: { id }, body: { hosting: true } });
await host(aster);
const birch = await app.hostingGuest('Birch (demo)');
await app.pay(
  (await bound(viewer, 'POST /api/stars/checkout', { body: { packageId: 'cheer' } })).url,
);
await send(viewer, aster, 200, { message: 'What a turnip' });
await send(viewer, birch, 25, { anonymous: true });
const tip = await app.tip(birch.id, { name: 'Demo Tipper', amountCents: 1_000, message: 'Bravo' });
await bound(owner, 'POST /api/admin/orders/{id}/refund', {
  params: { id: tip.orderId },
  body: { amountCents: 400 },
});
const disputed = await app.buyStars(debtor, { packageId: 'cheer' });
const { transaction: unfunded } = await send(debtor, aster, 100);
await send(debtor, birch, 40);
await app.host.stripe.dispute(disputed.orderId, 'needs_response');
await app.idle();
await owner.api('POST /api/admin/users/{id}/take-back', {
  params: { id: debtor.id },
  body: { giftIds: [unfunded.id] },
});
await app.idle();
await bound(owner, 'POST /api/guests/{id}/clear-stars', {
  params: { id: aster.id },
  body: { stars: 150 },
});
await bound(owner, 'POST /api/guests/{id}/clear-accumulated-stars', {
  params: { id: birch.id },
  body: { stars: 5 },
});
const { show: past } = await owner.api('POST /api/shows/end');

// A live show, cut off in the middle.
await host(aster);
await bound(owner, 'POST /api/admin/users/{id}/adjust-stars', {
  params: { id: viewer.id },
  body: { amount: 10, reason: 'Demo prize' },
});
await bound(owner, 'POST /api/guest-history/appearances', {
  body: { guestId: birch.id, notes: 'Demo notes' },
});
const link = await owner.api('POST /api/admin/guests/{id}/link', { params: { id: aster.id } });
await owner.api('POST /api/monitor/toggle-monitor-mode', { body: { enabled: true } });
await send(viewer, aster, 30, { message: 'Approved' });
await app.tip(aster.id, { name: 'Demo Heckler', amountCents: 200, message: 'Banned' });
await send(viewer, aster, 20, { message: 'Still pending' });
const [approved, banned] = (await owner.api('GET /api/monitor/pending')).pendingEmits;
await owner.api('POST /api/monitor/approve/{id}', { params: { id: approved.id } });
await owner.api('POST /api/monitor/bans', { body: { pendingId: banned.id } });
await app.idle();
const [message] = (await owner.api('GET /api/monitor/messages')).messages;
await owner.api('PUT /api/monitor/messages/{id}', {
  params: { id: message.id },
  body: { read: true },
});
await bound(owner, 'POST /api/monitor/replay', { body: { seq: message.seq } });
const open = await bound(undefined, 'POST /api/public/donations', {
  body: { guestId: aster.id, amountCents: 700, anonymous: true },
});
await owner.api('POST /api/stars/admin/transactions/export');
await app.sweep();

const reads = [];
for (const [person, call, options] of [
  [viewer, 'GET /api/users/me'],
  [viewer, 'GET /api/users/me/transactions'],
  [owner, 'GET /api/public/show'],
  [owner, 'GET /api/public/policies'],
  [owner, 'GET /api/public/orders/{id}', { params: { id: tip.orderId } }],
  [owner, 'GET /api/admin/orders/{id}', { params: { id: disputed.orderId } }],
  [owner, 'GET /api/guests'],
  [owner, 'GET /api/guest-history/{id}/history', { params: { id: birch.id } }],
  [owner, 'GET /api/guest/earnings', { query: { key: link.key } }],
  [owner, 'GET /api/admin/packages'],
  [owner, 'GET /api/admin/payouts'],
  [owner, 'GET /api/admin/shows'],
  [owner, 'GET /api/admin/shows/{id}/report', { params: { id: past.id } }],
  [owner, 'GET /api/admin/activity'],
  [owner, 'GET /api/filters'],
  [owner, 'GET /api/monitor/pending'],
  [owner, 'GET /api/monitor/bans'],
  [owner, 'GET /api/monitor/messages'],
  [owner, 'GET /api/overlay/state', { query: { key } }],
  [owner, 'GET /api/overlay/alerts', { query: { key, after: '0' } }],
])
  reads.push({ email: person.email, call, options, reply: await person.api(call, options) });

// After the reads, so that they hold whether or not this gift has been folded yet.
await app.host.stream.pause();
await viewer.api('POST /api/stars/send', { body: { guestId: aster.id, stars: 7 } });

const { Items } = await app.host.database.call('Scan', { TableName: 'ovation' });
const folder = process.argv[2];
mkdirSync(folder, { recursive: true });
for (const [name, rows] of Object.entries({
  items: Items.map((item) => unmarshall(item)),
  checkouts: app.host.stripe.checkouts.all().map((checkout) => ({ ...checkout, events: [] })),
  accounts: app.host.clerk.accounts.all(),
  attempts,
  reads,
  facts: [{ guestId: aster.id, viewer: viewer.email, openOrderId: open.orderId }],
})) {
  const text = rows.map((row) => `${JSON.stringify(row)}\n`).join('');
  const { host: appHost } = new URL(app.url);
  writeFileSync(join(folder, `${name}.jsonl`), text.replaceAll(appHost, 'app.example'));
}
copyFileSync('docs/openapi.json', join(folder, 'openapi.json'));
await app.stop();
