import {
  auditProblems,
  balanceOf,
  give,
  guestNow,
  ledgerOf,
  statusCounts,
  times,
} from '../../test/books';
import { interceptTable, namedError, transactionConflict } from '../../test/table-faults';
import { useApp } from '../../test/use-app';

const app = useApp();
let guest, viewer;
const send = (body, options = {}) =>
  viewer.attempt('POST /api/stars/send', {
    body: { guestId: guest.id, stars: 10, ...body },
    ...options,
  });

beforeEach(async () => {
  guest = await app.hostingGuest('Ada');
  viewer = await app.as('viewer', { name: 'Zoë', stars: 100 });
});

test('a gift debits the wallet, credits the guest and goes on air', async () => {
  const { transaction, balance } = await give(viewer, guest, 30, { message: ' Bravo!\r\nMore! ' });

  expect(balance).toBe(70);
  expect(transaction).toMatchObject({ type: 'USAGE', amount: -30, metadata: { guestName: 'Ada' } });
  expect((await guestNow(app, guest)).accumulatedStars).toBe(30);
  expect(await app.alerts()).toMatchObject([
    {
      id: transaction.id,
      seq: 1,
      guestId: guest.id,
      stars: 30,
      name: 'Zoë',
      message: 'Bravo!\nMore!',
    },
  ]);
});

test('an anonymous gift costs the multiple, and only the ledger knows its sender', async () => {
  expect((await give(viewer, guest, 20, { anonymous: true })).balance).toBe(60);

  expect((await guestNow(app, guest)).accumulatedStars).toBe(20);
  const { key } = await app.overlay();
  const onAir = [
    await app.alerts(),
    await app.visitor().api('GET /api/overlay/state', { query: { key } }),
  ];
  expect(JSON.stringify(onAir)).not.toMatch(new RegExp(`Zoë|${viewer.id}|senderId`));
  expect((await ledgerOf(app))[0]).toMatchObject({
    user: { username: 'Zoë' },
    metadata: { feeStars: 20 },
  });
});

test('of fifty simultaneous gifts from a wallet that covers ten, ten succeed', async () => {
  expect(statusCounts(await times(50, () => send({})))).toEqual({ 200: 10, 409: 40 });

  expect(await balanceOf(viewer)).toBe(0);
  expect((await guestNow(app, guest)).accumulatedStars).toBe(100);
  expect((await app.alerts()).map(({ seq }) => seq)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(await auditProblems(app)).toEqual([]);
});

test('a repeated key gives the first result, at once or after the guest has left', async () => {
  const twins = await times(8, () => send({ stars: 100 }, { idempotencyKey: 'once' }));
  await (await app.owner()).api('POST /api/shows/end');
  const late = await send({ stars: 100 }, { idempotencyKey: 'once' });

  for (const { status, body } of [...twins, late])
    expect({ status, body }).toEqual({ status: 200, body: twins[0].body });
  expect(await balanceOf(viewer)).toBe(0);
  expect(await app.alerts()).toHaveLength(1);
});

test('gifts that raced each other repeat their first results too', async () => {
  const sendAll = async () =>
    (await times(6, (index) => send({}, { idempotencyKey: `k${index}` }))).map(({ body }) => body);
  const first = await sendAll();
  await send({ stars: 1 });
  expect(await sendAll()).toEqual(first);
});

test('a key is bound by a success only, to its body and its sender', async () => {
  expect((await send({ stars: 500 }, { idempotencyKey: 'k' })).status).toBe(409);
  expect((await send({ stars: 5 }, { idempotencyKey: 'k' })).status).toBe(200);
  expect((await send({ stars: 6 }, { idempotencyKey: 'k' })).body.code).toBe('key_reused');

  viewer = await app.as('viewer', { stars: 9 });
  expect((await send({ stars: 6 }, { idempotencyKey: 'k' })).body.balance).toBe(3);
});

test('a bad gift gets its status and cause, and moves no stars', async () => {
  const owner = await app.owner();
  const { guest: offline } = await owner.api('POST /api/guests', { body: { name: 'Grace' } });
  const cases = [
    ...[0, -5, 1.5, 1e21, 10_000_001, '10', null].map((stars) => [
      { stars },
      400,
      /^Stars must be a whole number from 1 to/,
    ]),
    [{ stars: 101 }, 409, /costs 101 stars and you have 100 stars/],
    [{ stars: 51, anonymous: true }, 409, /costs 102 stars/],
    [{ guestId: offline.id }, 409, /Grace is not on the show/],
    [{ guestId: 'nobody' }, 404, /guest was not found/],
    [{ guestId: undefined }, 400, /guestId is required/],
    [{ message: 'x'.repeat(501) }, 400, /at most 500 characters/],
    [{ message: `a${'\u0301'.repeat(9_000)}` }, 400, /too long/],
    [{ message: 'x'.repeat(70_000) }, 413, /too large/],
    [{ message: `a${'\u0344'.repeat(7_000)}` }, 400, /too long/],
    [{ message: 5 }, 400, /must be text/],
    [{ anonymous: true, expectedCost: 10 }, 409, /now costs 20 stars/],
  ];
  for (const [body, status, cause] of cases) {
    expect(await send(body)).toMatchObject({
      status,
      body: { error: expect.stringMatching(cause), code: expect.any(String) },
    });
  }
  for (const [body, cause] of [
    ['{"stars":', /not valid JSON/],
    ['[]', /must be of type object/],
    ['['.repeat(30_000), /not valid JSON/],
  ]) {
    expect(await viewer.attempt('POST /api/stars/send', { body })).toMatchObject({
      status: 400,
      body: { error: expect.stringMatching(cause) },
    });
  }
  await owner.api('PUT /api/settings/donation-overlay', {
    body: { allowAnonymousDonations: false },
  });
  expect((await send({ anonymous: true })).body.error).toBe('Anonymous gifts are turned off.');

  expect(await balanceOf(viewer)).toBe(100);
  expect(await app.alerts()).toEqual([]);
});

test('message length is counted in perceived characters', async () => {
  expect((await send({ message: '👨‍👩‍👧‍👦'.repeat(500) })).status).toBe(200);
  expect((await send({ message: '👍🏽'.repeat(501) })).status).toBe(400);
});

describe('with faults at the table', () => {
  let restore;
  beforeEach(() => app.idle().then(() => app.host.stream.pause()));
  afterEach(() => restore());

  test('a gift takes one read and one transaction, on items that only its sender writes', async () => {
    const calls = [];
    restore = interceptTable((call) => (calls.push(call), call.send()));
    await give(viewer, guest, 10);

    expect(calls.map(({ command }) => command)).toEqual([
      'BatchGetItemCommand',
      'TransactWriteItemsCommand',
    ]);
    const keys = calls[1].input.TransactItems.map(
      ({ Put, Update }) => (Put?.Item ?? Update.Key).pk,
    );
    expect(keys).toEqual(Array(3).fill(expect.stringContaining(viewer.id)));
  });

  test('cancelled transactions are retried, and not taken for a low balance', async () => {
    const codes = ['TransactionConflict', 'ThrottlingError', 'TransactionConflict'];
    restore = interceptTable(async (call) => {
      if (call.input.TransactItems && codes.length) throw transactionConflict(call, codes.pop());
      return call.send();
    });
    expect((await send({})).body.balance).toBe(90);
    expect(codes).toEqual([]);
  });

  test('throttling, or a reply lost after the commit, asks for a retry that does not pay twice', async () => {
    const faults = ['ThrottlingException', 'TimeoutError'];
    restore = interceptTable(async (call) => {
      const fault = call.input.TransactItems && faults.shift();
      if (fault === 'TimeoutError') await call.send();
      return fault ? Promise.reject(namedError(fault)) : call.send();
    });
    const tries = [];
    for (let count = 0; count < 3; count++) tries.push(await send({}, { idempotencyKey: 'k' }));

    expect(tries.map(({ status, headers }) => [status, headers.get('retry-after')])).toEqual([
      [503, '2'],
      [503, '2'],
      [200, null],
    ]);
    expect(await balanceOf(viewer)).toBe(90);
  });
});
