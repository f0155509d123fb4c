import {
  checkpointBy,
  COMPLETE_AFTER_MS,
  firstStanding,
  type Standing,
} from '../store/entities/checkpoints';
import { walkLedger, type Entry } from '../store/entities/entries';
import { walkFees, type FeeEntry } from '../store/entities/fees';
import { merge } from '../store/query';
import { openCheckpoints, type SaveCheckpoint } from './checkpoints';
import { startOfNextMonth } from './period';
import { postEntry, postFee } from './post';

/** Besides one at each month's end. It bounds what any other day, or another time zone, must read. */
const LINES_PER_CHECKPOINT = 2_000;

interface Reading {
  timeZone: string;
  deadlineMs: number;
}

export type Line = Entry | FeeEntry;

export const isFee = (line: Line): line is FeeEntry => 'stripeAt' in line;

/** The entries and fees from one time up to another, oldest first. */
export function walkLines(start: string, end: string): AsyncGenerator<Line, void> {
  const span = { after: start, before: end };
  return merge<Line>(
    [walkLedger({ ...span, oldestFirst: true }), walkFees(span)],
    (a, b) => a.at < b.at,
  );
}

/** Carries a standing on to a later time, and saves checkpoints on the way. Undefined if time ran out. */
async function advance(
  standing: Standing,
  end: string,
  save: SaveCheckpoint,
  { timeZone, deadlineMs }: Reading,
): Promise<Standing | undefined> {
  const complete = new Date(Date.now() - COMPLETE_AFTER_MS).toISOString();
  let unsaved = 0;
  let lastAt = '';
  let monthEnd = '';

  /** Every line before `next` has been posted, and none at that time. */
  async function saveIfDue(next: string): Promise<void> {
    const isDue = unsaved >= LINES_PER_CHECKPOINT || Date.now() > deadlineMs;
    const at = monthEnd <= next ? monthEnd : isDue && next;
    if (unsaved === 0 || !at || at > complete) return;
    await save({ ...standing, at });
    unsaved = 0;
  }

  for await (const line of walkLines(standing.at, end)) {
    if (line.at > lastAt) {
      const posted = unsaved;
      await saveIfDue(line.at);
      // Only just after a save, so that each call gets further than the last.
      if (unsaved < posted && Date.now() > deadlineMs) return undefined;
      if (line.at >= monthEnd) monthEnd = startOfNextMonth(line.at, timeZone);
      lastAt = line.at;
    }
    if (isFee(line)) postFee(standing, line);
    else await postEntry(standing, line);
    unsaved++;
  }
  await saveIfDue(end);
  return { ...standing, at: end };
}

/**
 * The whole ledger summed up to each of these times, which are in order. Each starts from the
 * nearest checkpoint. Undefined if the deadline came first; what was done by then is kept.
 */
export async function standingsAt<const Times extends string[]>(
  times: Times,
  reading: Reading,
): Promise<{ [Index in keyof Times]: Standing } | undefined> {
  const save = await openCheckpoints(reading.deadlineMs);
  if (!save) return undefined;
  const standings: Standing[] = [];
  for (const at of times) {
    const checkpoint = (await checkpointBy(at)) ?? firstStanding();
    const standing = await advance(checkpoint, at, save, reading);
    if (!standing) return undefined;
    standings.push(standing);
  }
  return standings as { [Index in keyof Times]: Standing };
}
