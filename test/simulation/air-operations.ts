import type { Verdict } from './air-model';
import type { Dice } from './dice';
import type { World } from './world';

/** A tip's alert is named after its order. */
export const giftOfAlert = ({ id }: { id: string }): string => id.split('-')[0] ?? '';
/** A pending gift's id is its time and then its alert's. */
export const giftOfPending = ({ id }: { id: string }): string => id.split('-')[1] ?? '';

export function switchMonitorMode(world: World): Promise<number> {
  const { air, owner } = world;
  return world.inTurn('monitor mode', async () => {
    const enabled = !air.monitor.on;
    air.monitor = {};
    await world.must(owner, 'POST /api/monitor/toggle-monitor-mode', { body: { enabled } });
    air.monitor = { on: enabled };
    return 1;
  });
}

async function decide(world: World, pending: { id: string }, verdict: Verdict): Promise<void> {
  const known = world.air.ask(giftOfPending(pending), verdict);
  const params = { id: pending.id };
  const reply = await (verdict === 'reject'
    ? world.ask(world.owner, 'POST /api/monitor/reject/{id}', { params })
    : world.ask(world.owner, 'POST /api/monitor/approve/{id}', {
        params,
        body: { withoutText: verdict !== 'approve' },
      }));
  if (reply && known.given) world.problems.push(`Pending gift ${pending.id} was decided twice.`);
  if (reply) known.given = verdict;
}

/** Decides a waiting gift, at times one of an earlier show, and at times as two moderators at once. */
export async function moderate(world: World, dice: Dice): Promise<number> {
  const { pendingEmits, earlier } = await world.must(world.owner, 'GET /api/monitor/pending');
  const waiting = earlier.length > 0 && dice.chance(30) ? earlier : pendingEmits;
  if (waiting.length === 0) return 0;
  if (dice.chance(15)) {
    for (const each of waiting) world.air.ask(giftOfPending(each), 'approve');
    const body = { ids: waiting.map(({ id }) => id) };
    await world.must(world.owner, 'POST /api/monitor/approve-all', { body });
    return 1;
  }
  const pending = dice.pick(waiting);
  const verdicts = Array.from({ length: dice.chance(25) ? 2 : 1 }, () =>
    dice.pick(['approve', 'approve', 'approve-without-text', 'reject'] as const),
  );
  await Promise.all(verdicts.map((verdict) => decide(world, pending, verdict)));
  return verdicts.length;
}

async function ban(world: World, dice: Dice): Promise<number> {
  const { air, owner } = world;
  const [{ recent }, { pendingEmits }] = await Promise.all([
    world.must(owner, 'GET /api/monitor/air'),
    world.must(owner, 'GET /api/monitor/pending'),
  ]);
  const gifts = [
    ...recent.map((each) => ({ ...each, giftId: giftOfAlert(each), body: { seq: each.seq } })),
    ...pendingEmits.map((each) => ({
      ...each,
      giftId: giftOfPending(each),
      body: { pendingId: each.id },
    })),
  ];
  if (gifts.length === 0) return 0;
  const { giftId, body, anonymous } = dice.pick(gifts);
  const { id } = (await world.must(owner, 'POST /api/monitor/bans', { body })).ban;
  const widened = anonymous && dice.chance(40);
  if (widened) await world.must(owner, 'POST /api/monitor/bans/{id}/widen', { params: { id } });
  const { controls } = await world.must(owner, 'GET /api/monitor/air');
  air.bans.push({ id, giftId, widened, controls });
  return 1;
}

async function lift(world: World, id: string): Promise<number> {
  const { air, owner, overlayKey: key } = world;
  const { cursor } = await world.must(owner, 'GET /api/overlay/alerts', { query: { key } });
  await world.must(owner, 'DELETE /api/monitor/bans/{id}', { params: { id } });
  for (const each of air.bans)
    if (each.id === id) each.lifted = { afterSeq: cursor, atMs: Date.now() };
  return 1;
}

export function banOrLift(world: World, dice: Dice): Promise<number> {
  return world.inTurn('bans', () => {
    const standing = world.air.bans.filter(({ lifted }) => !lifted);
    return dice.chance(25 * standing.length)
      ? lift(world, dice.pick(standing).id)
      : ban(world, dice);
  });
}
