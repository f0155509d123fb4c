import { modelled, short, type Figure } from '../figure';
import { withTotalInGift, type Design } from '../model/design';
import { PARTITION_LIMITS } from '../model/limited-table';
import { modelRush, type Outcome, type Rush } from '../model/rush';
import { BATCHES, recordDesign, startRushApp } from '../record-design';

const RUSH: Rush = { giftsPerSecond: 1_000, seconds: 30, shards: 16, indexLagMs: 100 };
/** The fold keeps up if no gift of the rush waits longer. */
const LONGEST_LAG_MS = 5_000;
const RATE_STEP = 50;

async function rushFigures(design: Design, rush: string, change: Partial<Rush>): Promise<Figure[]> {
  const outcome = await modelRush(design, { ...RUSH, ...change });
  const none = { target: { atMost: 0 } };
  return [
    modelled(`${rush}: refused`, outcome.refused, '', none),
    modelled(`${rush}: failed batches`, outcome.failedBatches, '', none),
    ...(['writeUnits', 'readUnits'] as const).map((kind) => {
      const { units, partition } = outcome.peaks[kind];
      const name = `${rush}: busiest key, ${kind.replace('Units', 's')}`;
      return modelled(name, units, 'units/s', {
        target: { atMost: PARTITION_LIMITS[kind] },
        detail: partition,
      });
    }),
    modelled(`${rush}: longest wait for the fold`, outcome.longestLagMs / 1000, 's', {
      target: { atMost: LONGEST_LAG_MS / 1000 },
    }),
  ];
}

function holds({ refused, failedBatches, throttles, longestLagMs }: Outcome): boolean {
  return refused + failedBatches + throttles === 0 && longestLagMs <= LONGEST_LAG_MS;
}

/** The highest rate that meets every target, found by halving. */
async function highestRate(design: Design, slowdown: number): Promise<number> {
  let [held, failed] = [0, (2 * RUSH.giftsPerSecond) / RATE_STEP];
  while (failed - held > 1) {
    const steps = Math.round((held + failed) / 2);
    const giftsPerSecond = steps * RATE_STEP;
    if (holds(await modelRush(design, { ...RUSH, giftsPerSecond, slowdown }))) held = steps;
    else failed = steps;
  }
  return held * RATE_STEP;
}

/** Every gift goes to one guest, counts in a round and votes in a poll. */
export async function measure(): Promise<Figure[]> {
  const { app, guest, viewers } = await startRushApp();
  const [owner, rival] = [await app.owner(), await app.hostingGuest('Rival')];
  const sides = [guest, rival].map(({ id }) => ({ guestIds: [id] }));
  await owner.api('POST /api/monitor/rounds', { body: { sides, seconds: 1_800 } });
  const { poll } = await owner.api('POST /api/monitor/polls', {
    body: { question: 'Who is right?', options: ['This one', 'That one'] },
  });
  const more = { optionId: poll.options[0]?.id };
  const design = await recordDesign(app, { viewers, guest, sizes: BATCHES, more });
  const naive = await modelRush(withTotalInGift(design), { ...RUSH, seconds: 1 });

  return [
    ...(await rushFigures(design, '1,000 gifts/s, 1 shard', { shards: 1 })),
    ...(await rushFigures(design, '1,000 gifts/s, 16 shards', {})),
    ...(await rushFigures(design, '1,000 gifts/s, 64 shards', { shards: 64 })),
    ...(await rushFigures(design, '16 shards, the index 1 s late', { indexLagMs: 1_000 })),
    modelled('Highest rate, at the measured latency', await highestRate(design, 1), 'gifts/s', {
      target: { atLeast: RUSH.giftsPerSecond },
    }),
    modelled('Highest rate, at twice that latency', await highestRate(design, 2), 'gifts/s'),
    modelled("With the guest's total in the gift's transaction: refused", naive.refused, '', {
      target: { atLeast: 1 },
      detail: `of ${short(RUSH.giftsPerSecond)} gifts in one second`,
    }),
  ];
}
