import { endShow } from './end-show';
import { REACH } from '../store/entities/feed';
import { foldHeadSlot } from '../store/entities/fold-head';
import { controlsSlot, listSources } from '../store/entities/overlay';
import { lineupSlot, type StoredShow } from '../store/entities/shows';
import type { UserProfile } from '../store/entities/users';
import { take } from '../store/query';
import { read, readAll } from '../store/table';
import { airActions, changeControls } from '../air/controls';
import { decide } from '../air/decide';
import { pendingForAir } from '../air/pending';
import { countWaiting } from '../air/waiting';

async function countQueued(): Promise<number> {
  const [[{ lastSeq }, controls], sources] = await Promise.all([
    readAll([foldHeadSlot(), controlsSlot()]),
    listSources(),
  ]);
  return countWaiting(sources, controls, lastSeq);
}

/** What End Show would leave undone. */
export async function looseEnds(): Promise<{
  showId: string | null;
  pending: number;
  queued: number;
}> {
  const lineup = await read(lineupSlot());
  const [pending, queued] = await Promise.all([take(pendingForAir(lineup), REACH), countQueued()]);
  return { showId: lineup.show?.id ?? null, pending: pending.length, queued };
}

/** Ends the show, and settles its loose ends as asked. A repeat finishes what was cut short. */
export async function wrapUpShow(
  admin: UserProfile,
  asked: { showId?: string; rejectPending?: boolean; clearQueue?: boolean },
): Promise<StoredShow | null> {
  const ended = await endShow(admin, asked.showId);
  const lineup = await read(lineupSlot());
  // Whatever waits by now may be another show's.
  if (lineup.show || (asked.showId && asked.showId !== lineup.last?.id)) return ended;

  if (asked.clearQueue) await changeControls(airActions.clear);
  if (asked.rejectPending) {
    const ids = (await take(pendingForAir(lineup), REACH)).map(({ id }) => id);
    await decide(admin, ids, 'reject');
  }
  return ended;
}
