import { auditProblems, give } from '../../test/books';
import { interceptTable, namedError } from '../../test/table-faults';
import { useApp } from '../../test/use-app';
import { entrySlot } from '../store/entities/entries';
import { foldHeadSlot } from '../store/entities/fold-head';
import { listBacklogs } from '../store/entities/supporter-backlog';
import { supporterTallies } from '../store/entities/tallies';
import { book } from '../store/ledger-writes';
import { inGroups, read } from '../store/table';
import { commit } from '../store/transaction';
import { clearBacklogs } from './supporter-writes';

const app = useApp();
const SENDERS = 60;
let guest, viewer, first, stop;

/** After one real gift of 1 star, sender n sends n stars twice. Returns the stream's records. */
async function heldRush() {
  guest = await app.hostingGuest();
  viewer = await app.as('viewer', { stars: 100_000 });
  const { transaction } = await give(viewer, guest, 1);
  await app.idle();
  await app.host.stream.pause();
  first = await read(entrySlot(`user:${viewer.id}`, transaction.id));
  const copies = Array.from({ length: 2 * SENDERS }, (_, index) => {
    const stars = (index % SENDERS) + 1;
    const valueMillicents = stars * first.earning.valueMillicents;
    return {
      ...first,
      id: `${first.id}-${index}`,
      at: new Date(Date.parse(first.at) + index).toISOString(),
      amount: -stars,
      earning: { ...first.earning, stars, valueMillicents, supporterId: `sender-${stars}` },
      note: { ...first.note, name: `Sender ${stars}`, senderId: `sender-${stars}` },
    };
  });
  for (const group of inGroups(copies, 49)) await commit(book(group));
  return app.host.stream.take();
}

async function expectEachOnce(more = 0) {
  const tallies = await supporterTallies.list(first.showId);
  expect(tallies).toHaveLength(SENDERS + 1);
  expect(tallies.reduce((sum, { stars }) => sum + stars, 0)).toBe(
    1 + more + SENDERS * (SENDERS + 1),
  );
  expect(tallies.find(({ key }) => key.sk === 'sender-7')).toMatchObject({
    stars: 14,
    about: { supporter: { name: 'Sender 7', senderId: 'sender-7', aired: true } },
  });
  expect(await listBacklogs()).toEqual([]);
  expect(await auditProblems(app)).toEqual([]);
}

const clearsBacklog = ({ input }) => /BACKLOG/.test(input.TransactItems?.[0].Delete?.Key.pk ?? '');

/** The fold dies each time that it turns to a backlog. */
async function rushWithBacklogLeft() {
  const records = await heldRush();
  stop = interceptTable((call) =>
    clearsBacklog(call) ? Promise.reject(namedError('Died')) : call.send(),
  );
  await app.host.stream.deliver(records);
  stop();
  expect(await listBacklogs()).toHaveLength(2);
}

afterEach(() => stop?.());

test('in a rush of many senders, a gift takes one place in its batch', async () => {
  const records = await heldRush();
  const before = await read(foldHeadSlot());
  await app.host.stream.deliver(records);
  const { fold, board } = await read(foldHeadSlot());
  expect(fold - before.fold).toBe(2);
  expect(board.leaders[0]).toMatchObject({ name: 'Sender 60', stars: 120 });
  await expectEachOnce();
});

test('a backlog that a fold left raises no alarm in the audit, and is cleared once', async () => {
  await rushWithBacklogLeft();
  expect(await auditProblems(app)).toEqual([]);
  await Promise.all([app.sweep(), app.sweep()]);
  await expectEachOnce();
  await clearBacklogs();
  await expectEachOnce();
});

test('the next fold clears it first, and so ranks on true totals', async () => {
  await rushWithBacklogLeft();
  app.host.stream.resume();
  await give(viewer, guest, 500);
  await app.idle();
  const { leaders } = (await read(foldHeadSlot())).board;
  expect(leaders.slice(0, 2).map(({ stars }) => stars)).toEqual([501, 120]);
  await expectEachOnce(500);
});
