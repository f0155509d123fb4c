import { UpdateCommand } from '@aws-sdk/lib-dynamodb';
import { auditProblems, give, times } from '../../test/books';
import { interceptTable } from '../../test/table-faults';
import { useApp } from '../../test/use-app';
import { startJob } from '../reports/start-job';
import { config } from '../base/config';
import { walletSlot } from '../store/entities/entries';
import { guestSlot } from '../store/entities/guests';
import { discard, overwrite, read, table } from '../store/table';
import { foldHeadSlot } from '../store/entities/fold-head';
import { guestTallies, showGuestTallies } from '../store/entities/tallies';
import { audit } from './audit';

const app = useApp();
let guest, viewer, owner;

const plant = ({ key }, amount) =>
  table().send(
    new UpdateCommand({
      TableName: config.tableName(),
      Key: key,
      UpdateExpression: 'ADD stars :amount',
      ExpressionAttributeValues: { ':amount': amount },
    }),
  );

beforeEach(async () => {
  [guest, viewer, owner] = [
    await app.hostingGuest('Ada'),
    await app.as('viewer', { name: 'Zoë', stars: 1000 }),
    await app.owner(),
  ];
  await give(viewer, guest, 100);
  await app.idle();
  await owner.api('POST /api/guests/{id}/clear-stars', { params: guest, body: { stars: 30 } });
  await app.idle();
});

test('sound books pass', async () => {
  expect(await owner.api('GET /api/admin/audit')).toMatchObject({
    ok: true,
    problems: [],
    checked: { entries: 3, accounts: 2 },
  });
});

test('each planted difference is named', async () => {
  const [{ id: showId }] = (await owner.api('GET /api/admin/shows')).shows;
  const head = await read(foldHeadSlot());
  await plant(walletSlot(viewer.id), 5);
  await plant(walletSlot('user_nobody'), 7);
  await plant(guestTallies.slot(guest.id), -1);
  await discard(showGuestTallies.slot(guest.id, showId));
  await overwrite(guestSlot(guest.id), { ...(await read(guestSlot(guest.id))), starsUsed: 0 });
  await overwrite(foldHeadSlot(), {
    ...head,
    books: { ...head.books, paidOutCents: 31 },
    board: { ...head.board, stars: 99 },
  });

  const inShow = `guest Ada (${guest.id}) in show ${showId}`;
  expect((await auditProblems(app)).sort()).toEqual(
    [
      `wallet Zoë (${viewer.id}): stars is 905, but the ledger gives 900.`,
      'wallet user_nobody: stars is 7, but the ledger gives 0.',
      `guest Ada (${guest.id}): stars is 99, but the ledger gives 100.`,
      `guest Ada (${guest.id}): starsUsed is 0, but the ledger gives 30.`,
      `${inShow}: stars is 0, but the ledger gives 100.`,
      `${inShow}: gifts is 0, but the ledger gives 1.`,
      `${inShow}: valueMillicents is 0, but the ledger gives 100000.`,
      'all time: paidOutCents is 31, but the ledger gives 30.',
      'show goal: stars is 99, but the ledger gives 100.',
    ].sort(),
  );
});

test('entries that the fold has not reached raise no alarm', async () => {
  await app.host.stream.pause();
  await times(5, () => give(viewer, guest, 1));
  expect(await audit()).toMatchObject({ ok: true, checked: { entries: 8 } });
});

test('gifts and payouts between any two of its reads raise no alarm', async () => {
  let busy = false;
  let rounds = 0;
  const restore = interceptTable(async (call) => {
    if (!busy && rounds < 12) {
      busy = true;
      rounds++;
      await give(viewer, guest, 2);
      await owner.api('POST /api/guests/{id}/clear-stars', { params: guest, body: { stars: 1 } });
      await app.idle();
      busy = false;
    }
    return call.send();
  });
  expect((await audit().finally(restore)).problems).toEqual([]);
  expect(rounds).toBeGreaterThan(4);
});

test('as a job, it reports the same', async () => {
  await plant(walletSlot(viewer.id), 1);
  const { id } = await startJob('audit');
  await app.idle();
  const { job } = await owner.api('GET /api/admin/jobs/{id}', { params: { id } });
  expect(job).toMatchObject({
    status: 'done',
    progress: 3,
    audit: { ok: false, problems: [{ field: 'stars' }] },
  });
});
