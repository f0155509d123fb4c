import { changeControls, dropAlerts } from '../air/controls';
import { testAlert } from '../air/test-alerts';
import { idFrom, now } from '../base/ids';
import { conflict } from '../base/refusal';
import { changeContests, saveContests } from '../contests/change';
import { unfinished } from '../contests/clock';
import { startPoll, startRound } from '../contests/start';
import {
  contestsSlot,
  type Contest,
  type ContestKind,
  type CurrentContests,
  type TestAudience,
} from '../store/entities/contests';
import { latestAlerts, REACH } from '../store/entities/feed';
import { foldHeadSlot } from '../store/entities/fold-head';
import { guestSlot } from '../store/entities/guests';
import { controlsSlot } from '../store/entities/overlay';
import { lineupSlot, type Lineup } from '../store/entities/shows';
import { cancelCue, cue } from '../store/entities/unfolded';
import { read } from '../store/table';
import { atomically, type Transaction } from '../store/transaction';
import { beats, POLL, ROUND_SECONDS, SCRIPT_SECONDS, type GiftBeat } from './audience-script';

/** After an outage, the beats that were missed are left out and not played in a heap. */
const MOST_LATE_SECONDS = 5;
const rehearsed = { rehearsal: true, graceSeconds: 1 };

const realOne = (current: CurrentContests): Contest | undefined =>
  unfinished(current).find(({ rehearsal }) => !rehearsal);

const ifReal = (contest: Contest | null): Contest | null => (contest?.rehearsal ? null : contest);

const cueIdOf = ({ startedAt }: TestAudience, { atSeconds }: { atSeconds: number }): string =>
  idFrom('test-audience', startedAt, atSeconds);

/** Does nothing while one plays. The clock of rounds and polls carries it on. */
export async function startTestAudience(): Promise<void> {
  const { lastSeq } = await read(foldHeadSlot());
  await changeContests({}, async (tx) => {
    const [current, { show }] = await tx.readAll([contestsSlot(), lineupSlot()]);
    const real = realOne(current);
    if (real) {
      const message = `A real ${real.kind} is on. Play the test audience once it has its result.`;
      throw conflict(`${real.kind}_running`, message);
    }
    if (current.testAudience) return;
    const testAudience = { startedAt: now(), showId: show?.id ?? '', afterSeq: lastSeq, played: 0 };
    await saveContests(tx, { testAudience });
  });
}

async function withdrawTestAlerts({ afterSeq }: TestAudience): Promise<void> {
  const seqs: number[] = [];
  let seen = 0;
  for await (const { seq, kind } of latestAlerts()) {
    if (seq <= afterSeq || ++seen > REACH) break;
    if (kind === 'test') seqs.unshift(seq);
  }
  if (seqs.length > 0) await changeControls(dropAlerts(seqs));
}

/** Takes all of it off the screen, and what the fold has yet to number. Real gifts, rounds and polls stay. */
export async function stopTestAudience(): Promise<void> {
  const stopped = await changeContests({}, async (tx) => {
    const { testAudience, round, poll } = await tx.read(contestsSlot());
    if (!testAudience) return undefined;
    await saveContests(tx, { testAudience: null, round: ifReal(round), poll: ifReal(poll) });
    const gifts = beats.slice(0, testAudience.played).filter((beat) => 'seat' in beat);
    tx.add(...gifts.map((beat) => cancelCue(cueIdOf(testAudience, beat))));
    return testAudience;
  });
  if (stopped) await withdrawTestAlerts(stopped);
}

async function cueGift(
  tx: Transaction,
  beat: GiftBeat,
  { guests }: Lineup,
  id: string,
): Promise<void> {
  const { atSeconds, seat, stars, message = '', gifts = 1 } = beat;
  const seated = guests[seat % guests.length];
  const guest = seated && (await read(guestSlot(seated.id)));
  const alerts = Array.from({ length: gifts }, (_, index) =>
    testAlert({ stars, message, name: `Test viewer ${atSeconds + index + 1}` }, guest),
  );
  tx.add(cue(alerts, now(), id));
}

/**
 * Cues the gifts that are due, once, and names the contests to start. The audience is over at the
 * end of its script, and gives way to a real round or poll, a show that starts or ends, and Clear screen.
 */
async function takeBeats(
  tx: Transaction,
  version: number,
): Promise<ContestKind[] | 'over' | 'taken'> {
  const [current, lineup, { clearedThroughSeq }] = await tx.readAll([
    contestsSlot(),
    lineupSlot(),
    controlsSlot(),
  ]);
  const audience = current.testAudience;
  if (!audience || current.version !== version) return 'taken';
  const seconds = (Date.now() - Date.parse(audience.startedAt)) / 1_000;
  const givesWay =
    realOne(current) ||
    audience.showId !== (lineup.show?.id ?? '') ||
    clearedThroughSeq > audience.afterSeq;
  if (givesWay || seconds >= SCRIPT_SECONDS) return 'over';

  const due = beats.slice(audience.played).filter(({ atSeconds }) => atSeconds <= seconds);
  const starts: ContestKind[] = [];
  for (const beat of due.filter(({ atSeconds }) => seconds - atSeconds <= MOST_LATE_SECONDS)) {
    if ('starts' in beat) starts.push(beat.starts);
    else await cueGift(tx, beat, lineup, cueIdOf(audience, beat));
  }
  await saveContests(tx, {
    testAudience: { ...audience, played: audience.played + due.length },
    round: starts.includes('poll') ? ifReal(current.round) : current.round,
  });
  return starts;
}

async function rehearse(tx: Transaction, kind: ContestKind): Promise<void> {
  const [current, { guests }] = await tx.readAll([contestsSlot(), lineupSlot()]);
  if (!current.testAudience || realOne(current)) return;
  const sides = guests.slice(0, 2).map(({ id }) => ({ guestIds: [id] }));
  if (kind === 'poll') await startPoll(tx, {}, { ...POLL, ...rehearsed });
  else if (sides.length === 2)
    await startRound(tx, {}, { sides, seconds: ROUND_SECONDS, ...rehearsed });
}

/** One step, for the alarm of this version. Gives the contests if this alarm is to set the next. */
export async function carryOnTestAudience(version: number): Promise<CurrentContests | undefined> {
  const outcome = await atomically((tx) => takeBeats(tx, version));
  if (outcome === 'over') await stopTestAudience();
  if (typeof outcome === 'string') return undefined;
  for (const kind of outcome) await atomically((tx) => rehearse(tx, kind));
  return read(contestsSlot());
}
