import type { Controls } from '#shared/contracts/overlay';
import { withdrawnSlot } from '../store/entities/moderation';
import { listSources } from '../store/entities/overlay';
import type { Transaction } from '../store/transaction';

/** The first and the last number of a run of alerts. */
type Run = [number, number];

/** Far more than one show withdraws. The oldest go first. */
const RUNS_KEPT = 4_000;

function joined(runs: Run[]): Run[] {
  const all: Run[] = [];
  for (const [first, last] of runs.toSorted(([a], [b]) => a - b)) {
    const before = all.at(-1);
    if (before && first <= before[1] + 1) before[1] = Math.max(before[1], last);
    else all.push([first, last]);
  }
  return all;
}

function without(runs: Run[], [from, to]: Run): Run[] {
  return runs
    .flatMap(([first, last]): Run[] => [
      [first, Math.min(last, from - 1)],
      [Math.max(first, to + 1), last],
    ])
    .filter(([first, last]) => first <= last);
}

/** A clear covers every number so far, but takes back only what no source has played to its end. */
async function unplayed(cleared: Run): Promise<Run[]> {
  if (cleared[0] > cleared[1]) return [];
  const played = (await listSources()).flatMap(({ progress }): Run[] => [
    [0, progress.cursor],
    ...progress.played,
  ]);
  return joined(played).reduce(without, [cleared]);
}

/** Records, with a change of the controls, which alerts it takes off the air. True if any. */
export async function noteWithdrawn(
  tx: Transaction,
  before: Controls,
  after: Controls,
): Promise<boolean> {
  const known = new Set(before.droppedSeqs);
  const runs = [
    ...after.droppedSeqs.filter((seq) => !known.has(seq)).map((seq): Run => [seq, seq]),
    ...(await unplayed([before.clearedThroughSeq + 1, after.clearedThroughSeq])),
  ];
  if (runs.length === 0) return false;
  const { ranges } = await tx.read(withdrawnSlot());
  tx.save(withdrawnSlot(), { ranges: joined([...ranges, ...runs]).slice(-RUNS_KEPT) });
  return true;
}

/** Staff play it again, so the host may have it after all. */
export async function reinstate(tx: Transaction, seq: number): Promise<void> {
  const { ranges } = await tx.read(withdrawnSlot());
  if (ranges.some(([first, last]) => first <= seq && seq <= last))
    tx.save(withdrawnSlot(), { ranges: without(ranges, [seq, seq]) });
}
