import { auditProblems, give, guestNow, times } from '../../test/books';
import { interceptTable, namedError, transactionConflict } from '../../test/table-faults';
import { useApp } from '../../test/use-app';
import { entrySlot } from '../store/entities/entries';
import { LEASE_MS, leaseSlot, leaseState } from '../store/entities/fold-lease';
import { book } from '../store/ledger-writes';
import { inGroups, overwrite, read } from '../store/table';
import { commit, MAX_WRITES } from '../store/transaction';

const app = useApp();
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
let guest, viewer;

beforeEach(async () => {
  guest = await app.hostingGuest('Ada');
  viewer = await app.as('viewer', { stars: 100_000 });
  await app.idle();
});

/**
 * Gifts of 1, 2, 3… stars while the stream is held. Returns their records. The first is sent, and
 * the rest are booked as copies of it, many at once, since moto copies its table for a transaction.
 */
async function heldGifts(count, more = {}) {
  await app.host.stream.pause();
  const { transaction } = await give(viewer, guest, 1, more);
  const first = await read(entrySlot(`user:${viewer.id}`, transaction.id));
  const copies = upTo(count).map((stars) => ({
    ...first,
    id: `${first.id}-${stars}`,
    at: new Date(Date.parse(first.at) + stars).toISOString(),
    amount: -stars,
    earning: { ...first.earning, stars, valueMillicents: stars * first.earning.valueMillicents },
  }));
  for (const group of inGroups(copies.slice(1), MAX_WRITES / 2 - 1)) await commit(book(group));
  return app.host.stream.take();
}

async function expectEachOnce(count) {
  const alerts = await app.alerts();
  expect(alerts.map(({ seq }) => seq)).toEqual(upTo(count));
  expect(alerts.map(({ stars }) => stars).sort((a, b) => a - b)).toEqual(upTo(count));
  expect((await guestNow(app, guest)).accumulatedStars).toBe((count * (count + 1)) / 2);
  expect(await auditProblems(app)).toEqual([]);
}

test('a repeated batch changes nothing', async () => {
  const records = await heldGifts(5);
  for (const batch of [records, records, [...records, ...records]])
    await app.host.stream.deliver(batch);
  await expectEachOnce(5);
});

test('a batch goes on air in the order that its gifts were sent', async () => {
  await app.host.stream.deliver((await heldGifts(6)).reverse());
  expect((await app.alerts()).map(({ stars }) => stars)).toEqual(upTo(6));
});

test('overlapping batches side by side count each gift once, under gapless numbers', async () => {
  const records = await heldGifts(12);
  const replies = await times(4, (index) =>
    app.host.stream.deliver(records.slice(index * 3 - (index && 2), index * 3 + 5)),
  );
  expect(replies).toEqual(Array(4).fill({ batchItemFailures: [] }));
  await expectEachOnce(12);
});

test('a batch too big for one transaction, item or socket frame is split', async () => {
  const overlay = await app.socket({ key: (await app.overlay()).key });
  await app.host.stream.deliver(await heldGifts(30, { message: '👨‍👩‍👧‍👦'.repeat(500) }));

  await expectEachOnce(30);
  await overlay.flush();
  expect(overlay.events.flatMap(({ alerts = [] }) => alerts.map(({ seq }) => seq))).toEqual(
    upTo(30),
  );
});

test('a batch that fails partway is reported, and its retry finishes it', async () => {
  const records = await heldGifts(100);
  let transactions = 0;
  const restore = interceptTable((call) =>
    call.input.TransactItems && ++transactions === 2
      ? Promise.reject(namedError('ThrottlingException'))
      : call.send(),
  );
  const reply = await app.host.stream.deliver(records).finally(restore);

  expect(reply).toEqual({
    batchItemFailures: [{ itemIdentifier: records[0].dynamodb.SequenceNumber }],
  });
  await app.host.stream.deliver(records);
  await expectEachOnce(100);
});

test('the sweep folds what the stream dropped', async () => {
  await heldGifts(4);
  expect(await app.alerts()).toEqual([]);
  await app.sweep();
  await expectEachOnce(4);
});

test('an entry that cannot be folded holds up no others', async () => {
  const records = await heldGifts(5);
  const faulty = records[4].dynamodb.Keys.sk.S;
  const restore = interceptTable((call) =>
    JSON.stringify(call.input.TransactItems ?? []).includes(faulty)
      ? Promise.reject(namedError('ValidationException'))
      : call.send(),
  );
  await expect(app.host.stream.deliver(records)).rejects.toThrow('An injected fault');
  await app.sweep().finally(restore);
  await expectEachOnce(4);
});

describe('folds of several shards', () => {
  const writesTo = ({ input }, key) => JSON.stringify(input.TransactItems ?? []).includes(key);
  const deliverAll = (shards) => Promise.all(shards.map((shard) => app.host.stream.deliver(shard)));
  const done = { batchItemFailures: [] };

  /** Cancels the nth transaction on the head, as another shard's would. */
  function overtake(nth, otherwise = (call) => call.send()) {
    let transactions = 0;
    return interceptTable((call) =>
      writesTo(call, 'fold-head') && ++transactions === nth
        ? Promise.reject(transactionConflict(call))
        : otherwise(call),
    );
  }

  test('cancel each other once at most, and then one works for all', async () => {
    const records = await heldGifts(64);
    let [held, transactions] = [false, 0];
    const restore = interceptTable(async (call) => {
      if (!writesTo(call, 'fold-head')) return call.send();
      transactions++;
      if (held) throw transactionConflict(call);
      held = true;
      return call.send().finally(() => (held = false));
    });
    const shards = upTo(16).map((shard) => records.filter((_, index) => index % 16 === shard - 1));
    expect(await deliverAll(shards).finally(restore)).toEqual(Array(16).fill(done));

    await expectEachOnce(64);
    expect(transactions).toBeLessThanOrEqual(16 + 3);
  });

  test("one that is overtaken folds the others' entries too, and gives up the lead", async () => {
    const records = await heldGifts(6);
    const restore = overtake(1);
    expect(await app.host.stream.deliver(records.slice(4)).finally(restore)).toEqual(done);
    await expectEachOnce(6);
    expect(leaseState(await read(leaseSlot()))).toBe('vacant');
  });

  test("a faulty entry of another shard fails neither the leader's batch nor the rest", async () => {
    const records = await heldGifts(6);
    const restore = overtake(1, (call) =>
      writesTo(call, records[5].dynamodb.Keys.sk.S)
        ? Promise.reject(namedError('ValidationException'))
        : call.send(),
    );
    expect(await app.host.stream.deliver(records.slice(0, 1)).finally(restore)).toEqual(done);
    await expectEachOnce(5);
  });

  test('a leader that cannot fold its own entries fails its batch, for Lambda to send again', async () => {
    const records = await heldGifts(2);
    const restore = overtake(1, (call) =>
      writesTo(call, 'fold-head') ? Promise.reject(namedError('ServiceUnavailable')) : call.send(),
    );
    await expect(app.host.stream.deliver(records).finally(restore)).rejects.toThrow(
      'An injected fault',
    );
    expect(await app.host.stream.deliver(records)).toEqual(done);
    await expectEachOnce(2);
  });

  test('a leader that cannot read the index still folds its own entries', async () => {
    const records = await heldGifts(2);
    const restore = overtake(1, (call) =>
      call.input.IndexName === 'due'
        ? Promise.reject(namedError('ThrottlingException'))
        : call.send(),
    );
    expect(await app.host.stream.deliver(records).finally(restore)).toEqual(done);
    await expectEachOnce(2);
  });

  test('the others write nothing while a lease runs, and take over from a dead leader', async () => {
    const records = await heldGifts(4);
    const renewedMs = Date.now() - LEASE_MS + 1_000;
    await overwrite(leaseSlot(), { holder: 'dead', renewedMs });
    const writtenMs = [];
    const restore = interceptTable((call) => {
      if (call.input.TransactItems) writtenMs.push(Date.now());
      return call.send();
    });
    await deliverAll([records.slice(0, 2), records.slice(2)]).finally(restore);

    expect(writtenMs[0]).toBeGreaterThanOrEqual(renewedMs + LEASE_MS);
    await expectEachOnce(4);
  });

  test('a lease dated in the future stops nothing', async () => {
    const records = await heldGifts(2);
    await overwrite(leaseSlot(), { holder: 'early', renewedMs: Date.now() + 3_600_000 });
    expect(await app.host.stream.deliver(records)).toEqual(done);
    await expectEachOnce(2);
  });

  test('what was folded before a fold is overtaken still reaches its sender', async () => {
    const early = await app.as('viewer', { stars: 10 });
    const socket = await early.socket();
    await app.idle();
    await app.host.stream.pause();
    await give(early, guest, 3);
    const records = await heldGifts(100);
    const restore = overtake(2);
    await app.host.stream.deliver(records).finally(restore);

    await app.idle();
    await socket.flush();
    expect(socket.events.at(-1)).toMatchObject({ type: 'balance_updated', stars: 7 });
  });
});

test('overlays and staff get each gift, and viewers only their own balance', async () => {
  const [moderator, other] = [await app.as('moderator'), await app.as('viewer')];
  const sockets = await Promise.all([
    app.socket({ key: (await app.overlay()).key }),
    moderator.socket(),
    viewer.socket(),
    other.socket(),
  ]);
  await give(viewer, guest, 7);
  await app.idle();
  await Promise.all(sockets.map((socket) => socket.flush()));

  const [overlay, staff, own, bystander] = sockets.map(({ events }) => events);
  expect(overlay).toMatchObject([
    { type: 'alerts', alerts: [{ seq: 1, stars: 7 }] },
    {
      type: 'totals',
      totals: {
        guests: { [guest.id]: 7 },
        showStars: 7,
        topSupporters: [{ name: viewer.name, stars: 7 }],
      },
    },
  ]);
  expect(overlay[0].alerts[0]).not.toHaveProperty('senderId');
  expect(staff).toEqual(overlay);
  expect(own).toEqual([{ type: 'balance_updated', stars: 99_993, version: 2 }]);
  expect(bystander).toEqual([]);
});

test('top supporters add up by sender, leave out anonymous gifts, and start again with each show', async () => {
  const board = async () => (await app.idle(), (await viewer.api('GET /api/overlay/state')).totals);
  await give(viewer, guest, 100);
  await give(viewer, guest, 5_000, { anonymous: true });
  await app.tip(guest.id, { name: 'Zoë', amountCents: 100 });
  await app.tip(guest.id, { name: ' zoe ', amountCents: 200 });

  expect(await board()).toMatchObject({
    showStars: 5_400,
    topSupporters: [
      { name: 'zoe', stars: 300 },
      { name: viewer.name, stars: 100 },
    ],
  });

  await (await app.owner()).api('POST /api/shows/end');
  const next = await app.hostingGuest('Grace');
  expect(await board()).toMatchObject({ showStars: 0, topSupporters: [] });
  await give(viewer, next, 1);
  expect(await board()).toMatchObject({ showStars: 1, topSupporters: [{ stars: 1 }] });
  expect(await auditProblems(app)).toEqual([]);
});
