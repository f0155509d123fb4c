import { beforeEach, expect, test } from '@jest/globals';
import { startRound, useStoppedClock } from '../../test/contests';
import { publicShow } from '../../test/shows';
import { useApp } from '../../test/use-app';
import { contestsSlot } from '../store/entities/contests';
import { read } from '../store/table';
import { handler as contestClock } from '../triggers/contest-clock';

const app = useApp();
const pass = useStoppedClock();
let owner, guests;

const set = (playing) => owner.api('PUT /api/monitor/test-audience', { body: { playing } });
const contests = () => owner.api('GET /api/monitor/contests');

/** Rings each alarm twice, as the bus may. */
async function playFor(seconds) {
  for (let passed = 0; passed < seconds; passed += 4) {
    pass(4);
    const { version } = await read(contestsSlot());
    const alarm = { detail: { wakeAt: new Date().toISOString(), version } };
    await Promise.all([contestClock(alarm), contestClock(alarm)]);
  }
}

beforeEach(async () => {
  owner = await app.owner();
  guests = [await app.hostingGuest('Ada'), await app.hostingGuest('Ben')];
  await app.idle();
  app.host.bus.pause();
});

test('pressed twice, it plays once, with a round and a poll, and leaves no trace', async () => {
  await Promise.all([set(true), set(true)]);
  await playFor(8);
  await set(true);
  expect((await contests()).round).toMatchObject({ rehearsal: true, status: 'running' });
  expect(await publicShow(app)).toMatchObject({ round: null, poll: null });
  await playFor(28);
  expect(await contests()).toMatchObject({ round: null, poll: { rehearsal: true } });
  await playFor(20);
  expect(await contests()).toMatchObject({ round: null, poll: null, testAudiencePlays: false });

  const alerts = await app.alerts();
  expect(new Set(alerts.map(({ kind }) => kind))).toEqual(new Set(['test']));
  expect(alerts.filter(({ message }) => message).map(({ stars }) => stars)).toEqual([
    100, 500, 2_000, 250,
  ]);
  expect((await publicShow(app)).show.stars).toBe(0);
  expect((await owner.api('GET /api/admin/set-up')).setUp.currencyLocked).toBe(false);
});

test('it gives way to a real round, takes back only its own alerts, and cannot start in one', async () => {
  const fan = await app.as('viewer', { stars: 10 });
  await set(true);
  await playFor(4);
  await fan.api('POST /api/stars/send', { body: { guestId: guests[0].id, stars: 10 } });
  const tests = (await app.alerts()).filter(({ kind }) => kind === 'test');
  const { id } = await startRound(app, guests);
  await playFor(4);

  await expect(set(true)).rejects.toThrow('A real round is on');
  await set(false);
  expect(await contests()).toMatchObject({ round: { id }, testAudiencePlays: false });
  const { controls } = await owner.api('GET /api/overlay/state');
  expect(controls.droppedSeqs).toEqual(tests.map(({ seq }) => seq));
  expect(tests).toHaveLength(4);
});

test('gifts that still wait for the fold at Stop never air, and it can play again', async () => {
  await app.host.stream.pause();
  await set(true);
  await playFor(4);
  await set(false);
  app.host.stream.resume();
  expect(await app.alerts()).toEqual([]);

  await set(true);
  await playFor(4);
  expect(await app.alerts()).toHaveLength(4);
});
