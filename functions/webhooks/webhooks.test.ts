import { limits } from '#shared/limits';
import { auditProblems, give, statusCounts, times } from '../../test/books';
import { Receiver } from '../../test/receiver';
import { useApp } from '../../test/use-app';
import { progressSlot } from '../store/entities/webhooks';
import { atomically } from '../store/transaction';

const app = useApp();
let owner, guest, viewer;
const receivers = [];

beforeEach(async () => {
  owner = await app.owner();
  guest = await app.hostingGuest('Ada');
  viewer = await app.as('viewer', { name: 'Zoë', stars: 1_000 });
  await app.idle();
});
afterEach(() => Promise.all(receivers.splice(0).map((receiver) => receiver.stop())));

async function subscribe(events) {
  const receiver = await Receiver.start();
  receivers.push(receiver);
  const body = { url: receiver.url, events };
  const { webhook, secret } = await owner.api('POST /api/admin/webhooks', { body });
  const params = { id: webhook.id };
  return {
    receiver,
    secret,
    params,
    events: () => receiver.verified(secret),
    stars: () => receiver.verified(secret).map(({ data }) => data.stars),
    ids: () => receiver.requests.map(({ headers }) => headers['webhook-id']),
    async state() {
      const listed = await owner.api('GET /api/admin/webhooks', { query: { log: webhook.id } });
      return { ...listed.webhooks.find(({ id }) => id === webhook.id), log: listed.deliveries };
    },
    /** Stands in for hours of failures and waiting. */
    skipAhead: (changes) =>
      atomically(async (tx) => {
        const slot = progressSlot(webhook.id);
        tx.save(slot, { ...(await tx.read(slot)), notBeforeMs: 0, ...changes });
      }),
  };
}

const comeBackLater = () => ({ status: 429, headers: { 'retry-after': '600' } });
const accept = () => ({ status: 204 });
const wakes = () => app.host.bus.events.filter((event) => event['detail-type'] === 'webhooks');

async function gift(stars, more) {
  await give(viewer, guest, stars, more);
  await app.idle();
}

test('a gift arrives signed, as the overlay gets it, and earlier gifts and tests do not', async () => {
  await gift(1);
  const hook = await subscribe();
  await owner.api('POST /api/filters', { body: { word: 'rats' } });
  await owner.api('POST /api/monitor/test-alert');
  await gift(40, { message: 'oh rats', anonymous: true });
  const alert = (await app.alerts()).at(-1);
  await owner.api('POST /api/monitor/replay', { body: { seq: alert.seq } });
  await app.idle();

  expect(hook.events()).toEqual([{ type: 'gift.aired', timestamp: alert.at, data: alert }]);
  expect(hook.receiver.requests[0].body).not.toMatch(/rats|Zoë|senderId/);
  expect(await hook.state()).toMatchObject({ alertsBehind: 0, log: [{ outcome: 'delivered' }] });
  expect(await auditProblems(app)).toEqual([]);
});

test('a held gift is sent once it is approved, and a rejected one never', async () => {
  const hook = await subscribe();
  await owner.api('POST /api/monitor/toggle-monitor-mode', { body: { enabled: true } });
  await gift(1, { message: 'No' });
  await gift(2, { message: 'Yes' });
  expect(hook.events()).toEqual([]);
  const { pendingEmits } = await owner.api('GET /api/monitor/pending');
  const idOf = (text) => ({
    id: pendingEmits.find((each) => JSON.stringify(each).includes(text)).id,
  });
  await owner.api('POST /api/monitor/reject/{id}', { params: idOf('"No"') });
  await owner.api('POST /api/monitor/approve/{id}', { params: idOf('"Yes"') });
  await app.idle();
  expect(hook.stars()).toEqual([2]);
});

test('a ban or a filter word that comes while gifts wait applies to them', async () => {
  const hook = await subscribe();
  const troll = await app.as('viewer', { stars: 100 });
  app.host.bus.pause();
  await give(troll, guest, 1);
  await give(troll, guest, 2, { anonymous: true });
  await gift(3, { message: 'oh rats' });
  const { seq } = (await app.alerts()).find(({ stars }) => stars === 1);
  await owner.api('POST /api/monitor/bans', { body: { seq } });
  await owner.api('POST /api/filters', { body: { word: 'rats' } });
  app.host.bus.resume();
  await app.idle();
  expect(hook.stars()).toEqual([3]);
  expect(hook.events()[0].data.message).not.toContain('rats');
});

test('each endpoint gets the events that it asked for, in order', async () => {
  const [all, gifts] = [await subscribe(), await subscribe(['gift.aired'])];
  const other = await app.hostingGuest('Ben');
  const sides = [{ guestIds: [guest.id] }, { guestIds: [other.id] }];
  await owner.api('POST /api/monitor/rounds', { body: { sides, seconds: 600 } });
  await app.idle();
  await gift(5);
  expect(all.events().map(({ type }) => type)).toEqual(['round.started', 'gift.aired']);
  expect(gifts.events().map(({ type }) => type)).toEqual(['gift.aired']);
});

test('a crash between the fold and the bus, or a dropped stream record, loses nothing', async () => {
  const hook = await subscribe();
  app.host.bus.pause();
  await times(12, (index) => give(viewer, guest, index + 1));
  await app.idle();
  await app.host.stream.pause();
  const { show } = await owner.api('POST /api/shows/end');
  await app.hostingGuest('Ben');
  await app.host.stream.take();
  await app.host.bus.clear();
  await app.restart();
  expect(hook.events()).toEqual([]);

  await app.sweep();
  const [ended, started, ...gifts] = hook.events();
  expect([ended, started]).toMatchObject([
    { type: 'show.ended', data: { id: show.id, endedAt: show.endedAt } },
    { type: 'show.started' },
  ]);
  expect(gifts.map(({ data }) => data.seq)).toEqual(Array.from({ length: 12 }, (_, n) => n + 1));
  await app.sweep();
  expect(new Set(hook.ids()).size).toBe(hook.ids().length);
});

test('a receiver that hangs delays no alert and no other endpoint, and catches up in order', async () => {
  const [slow, quick] = [await subscribe(), await subscribe()];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  slow.receiver.answer = () => released.then(accept);
  const overlay = await app.socket({ key: (await app.overlay()).key });

  for (const stars of [1, 2, 3]) {
    const arrived = new Promise((resolve) => (quick.receiver.answer = () => (resolve(), accept())));
    await give(viewer, guest, stars);
    await Promise.all([arrived, overlay.next('alerts')]);
  }
  expect([slow.stars(), (await slow.state()).alertsBehind]).toEqual([[1], 3]);
  release();
  await app.idle();
  expect([slow.stars(), quick.stars()]).toEqual([
    [1, 2, 3],
    [1, 2, 3],
  ]);
});

test('a failed try is repeated with the same id, and a redirect is not followed', async () => {
  const hook = await subscribe();
  const answers = [{ status: 307, headers: { location: `${hook.receiver.url}/moved` } }];
  hook.receiver.answer = () => answers.shift() ?? accept();
  await gift(7, { message: 'Private words' });

  expect(hook.receiver.requests.map(({ path }) => path)).toEqual(['/hook', '/hook']);
  expect([hook.stars(), new Set(hook.ids()).size]).toEqual([[7, 7], 1]);
  const state = await hook.state();
  expect(state).toMatchObject({
    failures: 0,
    log: [{ outcome: 'delivered' }, { outcome: 'failed', answer: 'HTTP 307, a redirect' }],
  });
  expect(JSON.stringify(state)).not.toMatch(/Private|Zoë/);
});

test('a 429 is waited out, whatever comes meanwhile, and the sweep then carries on', async () => {
  const hook = await subscribe();
  hook.receiver.answer = comeBackLater;
  await gift(1);
  hook.receiver.answer = accept;
  await gift(2);
  await app.sweep();
  expect(hook.stars()).toEqual([1]);
  expect(Date.parse((await hook.state()).retryAt) - Date.now()).toBeGreaterThan(500_000);

  await hook.skipAhead();
  await app.sweep();
  expect(hook.stars()).toEqual([1, 1, 2]);
});

test('Send test reports the answer, and a success ends the back-off', async () => {
  const hook = await subscribe();
  const send = async () =>
    (await owner.api('POST /api/admin/webhooks/{id}/test', { params: hook.params })).delivery;
  hook.receiver.answer = comeBackLater;
  await gift(1);
  expect(await send()).toMatchObject({ outcome: 'failed', answer: 'HTTP 429' });
  hook.receiver.answer = accept;
  expect(await send()).toMatchObject({ outcome: 'delivered' });
  await app.idle();
  expect(hook.events().slice(-2)).toMatchObject([
    { type: 'webhook.test', data: { kind: 'test' } },
    { type: 'gift.aired' },
  ]);
});

test('an event whose body is refused four times gives way to the next', async () => {
  const hook = await subscribe();
  hook.receiver.answer = ({ body }) => ({ status: JSON.parse(body).data.stars === 1 ? 422 : 200 });
  await hook.skipAhead({ failures: 3 });
  await gift(1);
  await gift(2);
  expect((await hook.state()).log.map(({ outcome }) => outcome)).toEqual(['delivered', 'skipped']);
});

test('an endpoint that keeps failing is turned off, staff are told, and it restarts at the present', async () => {
  const hook = await subscribe();
  hook.receiver.answer = () => ({ status: 500 });
  await hook.skipAhead({ failures: 11 });
  await gift(1);
  const offReason = '12 tries in a row failed. The last: HTTP 500.';
  expect(await hook.state()).toMatchObject({ enabled: false, offReason });
  expect(JSON.stringify(await owner.api('GET /api/admin/activity'))).toContain(offReason);

  hook.receiver.answer = accept;
  await gift(2);
  await owner.api('PATCH /api/admin/webhooks/{id}', {
    params: hook.params,
    body: { enabled: true },
  });
  await gift(3);
  expect(hook.stars()).toEqual([1, 3]);
  expect(await hook.state()).toMatchObject({ enabled: true, offReason: null, failures: 0 });
});

test('the log keeps only the latest tries', async () => {
  const hook = await subscribe();
  await times(limits.webhookLogLines + 3, () => give(viewer, guest, 1));
  await app.idle();
  expect((await hook.state()).log.map(({ id }) => id).reverse()).toEqual(hook.ids().slice(3));
});

test('with no endpoint left that wants gifts, a gift and the sweep start nothing', async () => {
  const hook = await subscribe();
  await owner.api('DELETE /api/admin/webhooks/{id}', { params: hook.params });
  await subscribe(['show.ended']);
  const before = wakes().length;
  await gift(1);
  await app.sweep();
  expect([wakes().length, hook.events()]).toEqual([before, []]);
});

test('secrets are in no list or log, a lost reply gives the same one, and the limit holds', async () => {
  const { receiver } = await subscribe();
  const url = `${receiver.url}?token=very-secret`;
  const request = { body: { url, events: ['poll.opened'] }, idempotencyKey: 'one' };
  const first = await owner.api('POST /api/admin/webhooks', request);
  expect(await owner.api('POST /api/admin/webhooks', request)).toEqual(first);
  expect(first.webhook.url).toBe(`${receiver.url}?…`);
  const seen = JSON.stringify([
    await owner.api('GET /api/admin/webhooks'),
    await owner.api('GET /api/admin/activity'),
  ]);
  expect([seen.includes(first.secret), seen.includes('very-secret')]).toEqual([false, false]);

  const outcomes = await times(limits.webhooks + 1, () =>
    owner.attempt('POST /api/admin/webhooks', { body: request.body }),
  );
  expect(statusCounts(outcomes)).toEqual({ 200: limits.webhooks - 2, 409: 3 });
  const refused = await owner.attempt('POST /api/admin/webhooks', { body: { url: 'my hook' } });
  expect([refused.status, refused.body.error]).toEqual([400, expect.stringContaining('https://')]);
});
