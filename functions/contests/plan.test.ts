import { limits } from '#shared/limits';
import { auditProblems, give, ledgerOf, statusCounts, times } from '../../test/books';
import { reportOf, roundNow, startPoll, startRound, useStoppedClock } from '../../test/contests';
import { useEmittedEvents } from '../../test/emitted-events';
import { addGuests, draftShow, goLive, publicShow } from '../../test/shows';
import { useApp } from '../../test/use-app';

const app = useApp();
const pass = useStoppedClock();
const emitted = useEmittedEvents();

let owner, fan, show, ada, ben;
beforeEach(async () => {
  [ada, ben] = await addGuests(app, 'Ada', 'Ben');
  show = await draftShow(app, [ada, ben], { announced: true });
  [owner, fan] = [await app.owner(), await app.as('viewer', { stars: 10_000 })];
});

const ITEM = '/api/admin/shows/{id}/plan/{itemId}';
const prepare = (itemId, body) =>
  owner.attempt(`PUT ${ITEM}`, { params: { id: show.id, itemId }, body });
const step = (stars, label = 'A bonus') =>
  prepare(`at-${stars}`, { kind: 'milestone', stars, label });
const start = () => owner.api('POST /api/admin/shows/{id}/start', { params: { id: show.id } });
const reachedTimes = async () =>
  (await publicShow(app)).milestones.map(({ reachedAt }) => reachedAt);

describe('milestones', () => {
  test('each is reached once, across a refund, a second crossing and being added again', async () => {
    await times(3, (index) => step([900, 400, 500][index]));
    expect(JSON.stringify(await publicShow(app))).not.toContain('A bonus');
    await start();
    const { orderId } = await app.tip(ada.id);
    const first = new Date().toISOString();
    expect(await reachedTimes()).toEqual([first, first, null]);

    pass(5);
    await owner.api('POST /api/admin/orders/{id}/refund', { params: { id: orderId } });
    await owner.api(`DELETE ${ITEM}`, { params: { id: show.id, itemId: 'at-500' } });
    await step(500, 'Reworded');
    await give(fan, ben, 899);
    expect(await reachedTimes()).toEqual([first, first, null]);
    expect((await step(600)).body.error).toMatch('already has 899 stars');
    await give(fan, ben, 1);

    expect(await reachedTimes()).toEqual([first, first, new Date().toISOString()]);
    expect(emitted('milestone').map(({ data }) => data.stars)).toEqual([400, 500, 900]);
    expect(await auditProblems(app)).toEqual([]);
    await goLive(app, [ada]);
    expect(await reachedTimes()).toEqual([]);
    expect((await reportOf(app, show)).milestones[1]).toMatchObject({
      label: 'Reworded',
      reachedAt: first,
    });
  });

  test('one batch may cross them all and be refunded, and come twice', async () => {
    for (let count = 1; count <= limits.milestones; count++) await step(count * 50);
    await start();
    await app.host.stream.pause();
    const { orderId } = await app.tip(ada.id);
    pass(1);
    await owner.api('POST /api/admin/orders/{id}/refund', { params: { id: orderId } });
    const records = await app.host.stream.take();
    await times(2, () => app.host.stream.deliver(records));

    expect((await publicShow(app)).show.stars).toBe(0);
    expect(emitted('milestone')).toHaveLength(limits.milestones);
    expect(await auditProblems(app)).toEqual([]);
  });
});

describe('a plan', () => {
  const duel = { kind: 'round', sides: [], seconds: 60 };
  const poll = { kind: 'poll', question: 'Why?', options: ['Yes', 'No'] };

  test('keeps its limits when admins act at once, and closes with its show', async () => {
    const replies = await times(limits.milestones + 2, (index) => step(index + 1));
    expect(statusCounts(replies)).toEqual({ 200: limits.milestones, 409: 2 });
    await start();
    await owner.api('POST /api/shows/end');
    expect((await prepare('late', duel)).body.code).toBe('show_ended');
    show = { id: 'none' };
    expect((await prepare('lost', duel)).status).toBe(404);
  });

  test('is copied to a new draft unplayed, less the rounds of guests who are not in it', async () => {
    await prepare('all', duel);
    await prepare('named', { ...duel, sides: [{ guestIds: [ada.id] }, { guestIds: [ben.id] }] });
    await prepare('poll', poll);
    await step(100);
    await start();
    await startPoll(app, { preparedId: 'poll' });

    const params = await draftShow(app, [ada], { planOf: show.id });
    expect((await owner.api('GET /api/admin/shows/{id}/plan', { params })).plan).toMatchObject({
      rounds: [{ id: 'all' }],
      polls: [{ id: 'poll', played: false }],
      milestones: [{ stars: 100 }],
    });
  });

  test('is played in order from a Stream Deck, and a cancelled item comes up again', async () => {
    await prepare('first', { ...duel, title: 'First' });
    await prepare('second', { ...duel, title: 'Second' });
    await prepare('poll', poll);
    await prepare('first', { ...duel, title: 'Opener' });
    const { key } = await owner.api('POST /api/admin/control-key');
    async function press(kind, action, query = {}) {
      const request = { params: { kind, action }, query: { key, ...query } };
      const { body } = await app
        .visitor()
        .attempt('POST /api/control/contests/{kind}/{action}', request);
      return body.code ?? (await publicShow(app))[kind];
    }
    expect(await press('round', 'start')).toBe('show_offline');
    await start();

    const opener = await press('round', 'start');
    expect(opener).toMatchObject({ title: 'Opener', sides: [{ name: 'Ada' }, { name: 'Ben' }] });
    expect(await press('round', 'start')).toBe('round_running');
    const { endsAt } = await press('round', 'extend', { seconds: 15 });
    expect(Date.parse(endsAt) - Date.parse(opener.endsAt)).toBe(15_000);
    expect(await press('round', 'cancel')).toBeNull();
    expect((await press('round', 'start')).title).toBe('Opener');
    expect((await press('round', 'end')).status).toBe('counting');
    expect((await press('poll', 'start')).question).toBe('Why?');
    expect(await press('poll', 'start')).toBe('none_prepared');
    pass(32);
    await app.sweep();

    const { plan } = await owner.api('GET /api/monitor/contests');
    expect(plan.rounds.map(({ played }) => played)).toEqual([true, false]);
    expect((await press('round', 'start', { number: 1 })).title).toBe('Opener');
  });
});

describe('a rehearsal', () => {
  test('plays for the overlay before the show, through to a result, and leaves no trace', async () => {
    const [overlay, ledger] = [await app.socket(await app.overlay()), await ledgerOf(app)];
    await startRound(app, [ada, ben], { seconds: 600, rehearsal: true });
    await startPoll(app, { rehearsal: true });
    await owner.api('POST /api/monitor/milestones/rehearsal', {
      body: { stars: 5, label: 'Test' },
    });
    await app.idle();
    overlay.events.length = 0;
    pass(10);
    let contests;
    do ({ contests } = await overlay.next('contests_updated'));
    while (contests.round.sides[0].stars === 0);
    expect(contests).toMatchObject({
      round: { rehearsal: true },
      rehearsedMilestone: { label: 'Test' },
    });
    expect(await publicShow(app)).toMatchObject({
      round: null,
      poll: null,
      rehearsedMilestone: null,
    });

    pass(23);
    await app.sweep();
    const state = await owner.api('GET /api/monitor/contests');
    expect(state).toMatchObject({ round: { status: 'final' }, poll: { status: 'final' } });
    pass(30);
    expect(await owner.api('GET /api/monitor/contests')).toMatchObject({ round: null, poll: null });
    expect([await ledgerOf(app), emitted('round'), emitted('poll')]).toEqual([ledger, [], []]);
  });

  test('counts no gift, gives way to a real round, and cannot replace one', async () => {
    await start();
    await startRound(app, [ada, ben], { rehearsal: true });
    expect((await give(fan, ada, 5)).transaction.metadata.roundId).toBeUndefined();
    expect((await reportOf(app, show)).rounds).toEqual([]);
    await startRound(app, [ada, ben]);
    expect(await roundNow(app)).toEqual(['running', null, [0, 0]]);
    await expect(startRound(app, [ada, ben], { rehearsal: true })).rejects.toThrow('already on');
  });
});
