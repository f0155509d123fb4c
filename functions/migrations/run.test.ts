import { auditProblems, give, guestNow, times } from '../../test/books';
import { useApp } from '../../test/use-app';
import { guestSlot, listGuestProfiles } from '../store/entities/guests';
import { atomically } from '../store/transaction';
import { migrations } from './list';
import { runMigrations, unfinishedMigrations } from './run';

const app = useApp();
let guests, visits, beforeCommit;

const backfill = {
  id: 'test-bios',
  summary: 'Giving each guest a bio',
  partition: 'GUESTS',
  migrate: ({ sk: id }) => {
    visits.push(id);
    return atomically(async (tx) => {
      const guest = await tx.read(guestSlot(id));
      await beforeCommit(guest);
      if (!guest.bio) tx.save(guestSlot(id), { ...guest, bio: `About ${guest.name}` });
    });
  },
};

beforeEach(async () => {
  await runMigrations();
  guests = [];
  for (let index = 0; index < 9; index++) guests.push(await app.hostingGuest(`Guest ${index}`));
  [visits, beforeCommit] = [[], () => {}];
  migrations.push(backfill);
});
afterEach(() => migrations.pop());

async function expectFinished() {
  for (const { name, bio } of await listGuestProfiles()) expect(bio).toBe(`About ${name}`);
  expect(await unfinishedMigrations()).toEqual([]);
}

test('a migration visits each item once, reports its progress, and does not run again', async () => {
  const lines = [];
  expect(await unfinishedMigrations()).toEqual([backfill]);
  await runMigrations({ pageSize: 4, report: (line) => lines.push(line) });
  await runMigrations();

  await expectFinished();
  expect(visits.toSorted()).toEqual(guests.map(({ id }) => id).sort());
  expect(lines[0]).toMatch(/^Giving each guest a bio: \d so far\.$/);
  expect(lines.at(-1)).toBe('Giving each guest a bio: 9 in all, done.');
});

test('after a crash it is unfinished, and carries on from its last page', async () => {
  beforeCommit = () => visits.length >= 8 && Promise.reject(new Error('An injected crash'));
  await expect(runMigrations({ pageSize: 2 })).rejects.toThrow();
  expect(await unfinishedMigrations()).toEqual([backfill]);

  [visits, beforeCommit] = [[], () => {}];
  await runMigrations({ pageSize: 2 });
  await expectFinished();
  expect(visits.length).toBeLessThanOrEqual(3);
});

test('two runs at once both finish', async () => {
  await times(2, (index) => runMigrations({ pageSize: 2 + index }));
  await expectFinished();
});

test('a gift, a payout and an edit between its read and its write are all kept', async () => {
  const [owner, viewer, [guest]] = [
    await app.owner(),
    await app.as('viewer', { stars: 50 }),
    guests,
  ];
  beforeCommit = async ({ id, starsCleared }) => {
    if (id !== guest.id || starsCleared > 0) return;
    await give(viewer, guest, 50);
    await app.idle();
    await owner.api('POST /api/guests/{id}/clear-stars', { params: guest, body: { stars: 20 } });
    await owner.api('PUT /api/guests/{id}', { params: guest, body: { name: 'Renamed' } });
  };
  await runMigrations();

  await expectFinished();
  expect(await guestNow(app, guest)).toMatchObject({ name: 'Renamed', accumulatedStars: 30 });
  expect(await auditProblems(app)).toEqual([]);
});
