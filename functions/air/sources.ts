import { isDeepStrictEqual } from 'node:util';
import type { Progress } from '#shared/contracts/overlay';
import { limits } from '#shared/limits';
import { now } from '../base/ids';
import { conflict } from '../base/refusal';
import { push } from '../services/sockets';
import { listSources, sourceSlot, type Source } from '../store/entities/overlay';
import { discard, overwrite, readAll } from '../store/table';
import { foldHeadSlot } from '../store/entities/fold-head';

/** Two missed heartbeats, and some slack. */
const SILENCE_MS = 40_000;

export function isConnected(source: Source): boolean {
  return Date.now() - Date.parse(source.seenAt) < SILENCE_MS;
}

async function makeRoom(): Promise<void> {
  const sources = await listSources();
  const [stalest] = sources.sort((a, b) => a.seenAt.localeCompare(b.seenAt));
  if (!stalest || sources.length < limits.overlaySources) return;
  if (isConnected(stalest)) {
    throw conflict('too_many', `At most ${limits.overlaySources} overlay sources can run at once.`);
  }
  await discard(sourceSlot(stalest.name));
}

/** Notes that a source is alive and, if it says so, how far it has played. */
export async function checkIn(
  name: string,
  reported?: Progress,
): Promise<{ progress: Progress; lastSeq: number }> {
  const [known, { lastSeq, lastTestSeq }] = await readAll([sourceSlot(name), foldHeadSlot()]);
  if (!known) await makeRoom();

  const before = known?.progress ?? { cursor: lastSeq, played: [], onAirSeq: null, waiting: 0 };
  const progress = reported ? { ...reported, cursor: Math.min(reported.cursor, lastSeq) } : before;
  const reachedTest =
    before.cursor < lastTestSeq &&
    (progress.cursor >= lastTestSeq || progress.onAirSeq === lastTestSeq);
  await overwrite(sourceSlot(name), {
    name,
    progress,
    startedAfterSeq: known?.startedAfterSeq ?? lastSeq,
    seenAt: now(),
    playedTest: known?.playedTest || reachedTest,
  });

  const moved = !isDeepStrictEqual(progress, before);
  if (moved || !known || !isConnected(known)) await push({ type: 'monitor_updated', part: 'air' });
  return { progress, lastSeq };
}
