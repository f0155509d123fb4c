import { auditProblems, balanceOf, give } from '../../test/books';
import {
  pollNow,
  reportOf,
  roundNow,
  startPoll,
  startRound,
  useStoppedClock,
} from '../../test/contests';
import { useEmittedEvents } from '../../test/emitted-events';
import { addGuests, goLive, scores } from '../../test/shows';
import { useApp } from '../../test/use-app';

const app = useApp();
const pass = useStoppedClock();
const emitted = useEmittedEvents();

let owner, fan, show, ada, ben;
beforeEach(async () => {
  [ada, ben] = await addGuests(app, 'Ada', 'Ben');
  show = await goLive(app, [ada, ben]);
  [owner, fan] = [await app.owner(), await app.as('viewer', { stars: 1_000 })];
});

const steer = ({ id }, action) =>
  owner.attempt('POST /api/monitor/polls/{id}/{action}', { params: { id, action } });

const checkout = (optionId) =>
  app.visitor().attempt('POST /api/public/donations', {
    body: { guestId: ada.id, amountCents: 500, name: 'Tipper', optionId },
  });

test('stars vote and still reach their guest, and a card vote has its grace after the close', async () => {
  const poll = await startPoll(app);
  const [song, story] = poll.options.map(({ id }) => id);
  expect(poll).toMatchObject({
    status: 'open',
    endsAt: null,
    options: [{ text: 'A song', stars: 0 }, {}],
  });
  await startRound(app, [ada, ben]);
  await give(fan, ben, 100, { optionId: song });
  await give(fan, ben, 7);
  await fan.api('POST /api/stars/send', {
    body: { recipient: 'panel', stars: 20, optionId: song },
  });
  const [inGrace, tooLate] = [(await checkout(story)).body, (await checkout(song)).body];
  await expect(startPoll(app)).rejects.toThrow('already on');

  await steer(poll, 'close');
  pass(29);
  await app.pay(inGrace.url);
  pass(1);
  await app.pay(tooLate.url);
  expect(await pollNow(app)).toEqual(['counting', null, [120, 500]]);
  pass(2);
  await app.sweep();

  expect(await pollNow(app)).toEqual(['final', 1, [120, 500]]);
  expect(await roundNow(app)).toEqual(['running', null, [1_010, 117]]);
  expect(await scores(app)).toEqual([1_010, 117]);
  const params = { id: tooLate.orderId };
  const { order } = await app.visitor().api('GET /api/public/orders/{id}', { params });
  expect(order).toMatchObject({ status: 'paid', vote: 'missed', round: 'counted' });
  expect((await reportOf(app, show)).polls).toMatchObject([{ question: 'What next?', winner: 1 }]);
  expect(emitted('poll')).toMatchObject([
    { type: 'poll.opened' },
    { type: 'poll.closed', data: { winner: 1 } },
  ]);
  expect(await auditProblems(app)).toEqual([]);
});

test('a vote for a closed, earlier or unknown option moves no money, but a retry gets its answer', async () => {
  const first = await startPoll(app, { seconds: 10 });
  const [{ id: optionId }] = first.options;
  const vote = { body: { guestId: ada.id, stars: 10, optionId }, idempotencyKey: 'vote' };
  const accepted = await fan.api('POST /api/stars/send', vote);

  async function expectRefused(id) {
    const body = { ...vote.body, optionId: id };
    for (const reply of [await fan.attempt('POST /api/stars/send', { body }), await checkout(id)])
      expect([reply.status, reply.body.code]).toEqual([409, 'poll_closed']);
  }
  await expectRefused('unknown');
  pass(10);
  await expectRefused(optionId);
  await steer(first, 'cancel');
  await startPoll(app);
  await expectRefused(optionId);

  expect(await fan.api('POST /api/stars/send', vote)).toEqual(accepted);
  expect(await balanceOf(fan)).toBe(990);
});

test('a poll with no clock cannot be extended, and closes with its show', async () => {
  const poll = await startPoll(app);
  expect((await steer(poll, 'extend')).body.code).toBe('no_clock');
  await owner.api('POST /api/shows/end');
  pass(32);
  await app.sweep();
  expect(await pollNow(app)).toEqual(['final', null, [0, 0]]);
  await expect(startPoll(app)).rejects.toThrow('Go live');
  pass(30);
  expect(await pollNow(app)).toBeNull();
});

test.each([
  [['One'], 'at least two'],
  [[...'abcdefghi'], 'at most 8'],
  [['Yes', ' yes '], 'cannot be the same'],
  [['Yes', ' '], 'An option is required'],
])('the options %j are refused', async (options, cause) => {
  await expect(startPoll(app, { options })).rejects.toThrow(cause);
});
