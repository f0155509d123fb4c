import { EventEmitter, once } from 'node:events';
import { auditProblems, give, times } from '../../test/books';
import { reportOf, roundNow, startRound, useStoppedClock } from '../../test/contests';
import { addGuests, goLive } from '../../test/shows';
import { interceptTable } from '../../test/table-faults';
import { useApp } from '../../test/use-app';
import { handler as contestClock } from '../triggers/contest-clock';

const app = useApp();
const pass = useStoppedClock();

let show, ada, ben;
beforeEach(async () => {
  [ada, ben] = await addGuests(app, 'Ada', 'Ben');
  show = await goLive(app, [ada, ben]);
});

const alarms = () =>
  app.host.bus.events.filter((event) => event['detail-type'] === 'contest-alarm');

/** Holds the next gift's transaction on its way to the table. */
function holdNextGift() {
  const gate = new EventEmitter();
  const restore = interceptTable(async ({ input, send }) => {
    if (!JSON.stringify(input.TransactItems ?? []).includes('"kind":"gift"')) return send();
    restore();
    gate.emit('held');
    await once(gate, 'released');
    return send();
  });
  return { held: once(gate, 'held'), release: () => gate.emit('released') };
}

test('500 gifts in the last second are exact, with the stream late, repeated and dropped and the index empty', async () => {
  const fans = [];
  while (fans.length < 10) fans.push(await app.as('viewer', { stars: 10_000 }));
  await startRound(app, [ada, ben], { seconds: 10, graceSeconds: 0 });
  await app.idle();
  const { stream } = app.host;
  await stream.pause();

  pass(9);
  const expected = [0, 0];
  for (let wave = 0; wave < 50; wave++) {
    await times(10, (seat) => {
      const [side, stars] = [(wave + seat) % 3 ? 0 : 1, 1 + ((wave * 7 + seat) % 13)];
      expected[side] += stars;
      return give(fans[seat], [ada, ben][side], stars);
    });
    pass(0.02);
  }
  await times(10, (seat) => give(fans[seat], ben, 1_000));

  const records = await stream.take();
  const [repeated, late] = [records.slice(100, 200), records.slice(300, 400)];
  await stream.deliver(repeated);
  await stream.deliver(repeated);
  expect((await roundNow(app))[0]).toBe('counting');

  pass(5);
  const restore = interceptTable(({ input, send }) =>
    input.IndexName === 'due' ? Promise.resolve({ output: { Items: [] } }) : send(),
  );
  await Promise.all([contestClock(alarms()[0]), contestClock(alarms()[0])]).finally(restore);
  expect(await roundNow(app)).toEqual(['final', 0, expected]);

  await stream.deliver([...late, ...repeated]);
  await app.sweep();
  expect(await roundNow(app)).toEqual(['final', 0, expected]);
  expect((await reportOf(app, show)).rounds[0].sides).toMatchObject([
    { missedStars: 0 },
    { missedStars: 0 },
  ]);
  expect(await auditProblems(app)).toEqual([]);
}, 90_000);

test.each([
  ['seconds after its timestamp counts', 4.9, ['final', 1, [5, 9]], 0],
  ['after the result leaves it as it is, and is noted', 6, ['final', 0, [5, 0]], 9],
])('a gift whose commit lands %s', async (_, seconds, result, missedStars) => {
  const fan = await app.as('viewer', { stars: 100 });
  await startRound(app, [ada, ben], { seconds: 10, graceSeconds: 0 });
  await give(fan, ada, 5);
  pass(9.99);
  const { held, release } = holdNextGift();
  const giving = give(fan, ben, 9);
  await held;
  pass(seconds);
  await app.sweep();
  release();
  await giving;
  pass(1);
  await app.sweep();

  expect(await roundNow(app)).toEqual(result);
  expect((await reportOf(app, show)).rounds[0].sides[1].missedStars).toBe(missedStars);
  expect(await auditProblems(app)).toEqual([]);
});

test("a long round's alarm is set by the last sweep before its end, and an outdated one does nothing", async () => {
  const { id, endsAt } = await startRound(app, [ada, ben], { seconds: 600 });
  pass(480);
  await app.sweep();
  expect(alarms()).toEqual([]);
  pass(120 - 2);
  await app.sweep();
  const [alarm] = alarms();
  expect(Date.parse(alarm.detail.wakeAt) - Date.parse(endsAt)).toBe(32_000);

  const extension = { params: { id, action: 'extend' }, body: { seconds: 60 } };
  await (await app.owner()).api('POST /api/monitor/rounds/{id}/{action}', extension);
  pass(34);
  await contestClock(alarm);
  expect((await roundNow(app))[0]).toBe('running');
});

test('a round gets its result with no call and no sweep, also across a restart', async () => {
  await startRound(app, [ada, ben], { seconds: 10, graceSeconds: 0 });
  await app.idle();
  await app.restart(async () => pass(14.8));
  const overlay = await app.socket(await app.overlay());
  pass(0.2);
  expect((await overlay.next('contests_updated')).contests.round.status).toBe('final');
});
