import { afterEach, beforeEach } from '@jest/globals';
import { install, type Clock } from '@sinonjs/fake-timers';
import type { App } from './app';
import { publicShow } from './shows';

/** Stops the date in each test of a file, and gives a way to move it on. Timers stay real. */
export function useStoppedClock(): (seconds: number) => void {
  let clock: Clock;
  beforeEach(() => void (clock = install({ toFake: ['Date'], now: Date.now() })));
  afterEach(() => void clock.uninstall());
  return (seconds) => clock.setSystemTime(Date.now() + Math.round(seconds * 1_000));
}

/** A minute's round. Each side is a guest or a team. */
export async function startRound(
  app: App,
  sides: ({ id: string } | { id: string }[])[],
  fields: object = {},
) {
  const teams = sides.map((side) => ({ guestIds: [side].flat().map(({ id }) => id) }));
  const body = { sides: teams, seconds: 60, ...fields };
  return (await (await app.owner()).api('POST /api/monitor/rounds', { body })).round;
}

export async function startPoll(app: App, fields: object = {}) {
  const body = { question: 'What next?', options: ['A song', 'A story'], ...fields };
  return (await (await app.owner()).api('POST /api/monitor/polls', { body })).poll;
}

/** The round as a visitor sees it once the stream is drained: status, winner and each side's stars. */
export async function roundNow(app: App) {
  const { round } = await publicShow(app);
  return round && [round.status, round.winner, round.sides.map(({ stars }) => stars)];
}

export async function pollNow(app: App) {
  const { poll } = await publicShow(app);
  return poll && [poll.status, poll.winner, poll.options.map(({ stars }) => stars)];
}

export async function reportOf(app: App, { id }: { id: string }) {
  await app.idle();
  const owner = await app.owner();
  return (await owner.api('GET /api/admin/shows/{id}/report', { params: { id } })).report;
}
