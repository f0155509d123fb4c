import pMap from 'p-map';
import { listEntries } from '#functions/store/entities/entries';
import { entryItem } from '#functions/store/ledger-writes';
import { fundedViewers } from '../audience';
import { measured, modelled, short, type Figure } from '../figure';
import { unitsOf } from '../model/calls';
import { withTotalInGift, type Design } from '../model/design';
import { PARTITION_LIMITS } from '../model/limited-table';
import { modelRush, withoutLead, type Rush } from '../model/rush';
import { bytesOf } from '../model/units';
import { recordDesign } from '../record-design';
import { RecordedApp } from '../recorded-app';

const VIEWERS = 500;
const BATCHES = [1, 20, 45, 90, 135, 180, 250, 360, 500];
/** 1,000 gifts a second, polled every 250 ms. */
const RUSH_BATCH = 250;
const RUSH: Rush = { giftsPerSecond: 1_000, seconds: 30, shards: 16, indexLagMs: 100 };
/** The fold keeps up if no gift of the rush waits longer. */
const LONGEST_LAG_SECONDS = 5;

function writeUnitsPerGift({ gifts, batches }: Design, entries: number): number {
  const folded = batches.filter((batch) => batch.entries === entries);
  const invocations = folded.flatMap(({ fold, followers }) => [fold, ...followers]);
  return unitsOf(gifts).writeUnits / gifts.length + unitsOf(invocations).writeUnits / entries;
}

async function rushFigures(design: Design, rush: string, change: Partial<Rush>): Promise<Figure[]> {
  const { refused, peaks, longestLagMs, failedBatches } = await modelRush(design, {
    ...RUSH,
    ...change,
  });
  return [
    modelled(`${rush}: refused`, refused, '', { target: { atMost: 0 } }),
    ...(['writeUnits', 'readUnits'] as const).map((kind) =>
      modelled(
        `${rush}: busiest key, ${kind.replace('Units', 's')}`,
        peaks[kind].units,
        'units/s',
        {
          target: { atMost: PARTITION_LIMITS[kind] },
          detail: peaks[kind].partition,
        },
      ),
    ),
    modelled(`${rush}: longest wait for the fold`, longestLagMs / 1000, 's', {
      target: { atMost: LONGEST_LAG_SECONDS },
      detail: `${failedBatches} batches failed`,
    }),
  ];
}

async function longestWait(design: Design, rush: string, change: Partial<Rush>): Promise<Figure> {
  const { longestLagMs, refused, failedBatches } = await modelRush(design, { ...RUSH, ...change });
  return modelled(`${rush}: longest wait for the fold`, longestLagMs / 1000, 's', {
    detail: `${refused} refused, ${failedBatches} batches failed`,
  });
}

export async function measure(): Promise<Figure[]> {
  const app = new RecordedApp();
  await app.start();
  const guest = await app.hostingGuest();
  const viewers = await fundedViewers(app, VIEWERS);
  await pMap([await app.owner(), ...viewers], (person) => person.socket(), { concurrency: 8 });
  await app.socket({ key: (await app.overlay()).key });
  const design = await recordDesign(app, { viewers, guest, sizes: BATCHES });

  const entries = await listEntries(`user:${viewers[0]?.id}`);
  const entryBytes = Math.max(...entries.map((entry) => bytesOf(entryItem(entry))));
  const roundTrips = Math.max(...design.gifts.map(({ steps }) => steps.length));
  const naive = await modelRush(withTotalInGift(design), { ...RUSH, seconds: 1 });

  return [
    measured('Round trips in sequence to accept a gift', roundTrips, '', { target: { atMost: 2 } }),
    measured('Write units a gift, folded in a rush', writeUnitsPerGift(design, RUSH_BATCH), '', {
      target: { atMost: 12 },
      detail: `batches of ${RUSH_BATCH}, each gift from another sender; entries of ${entryBytes} B`,
    }),
    measured('Write units a gift, folded 20 at a time', writeUnitsPerGift(design, 20), ''),
    measured('Write units a gift, folded alone', writeUnitsPerGift(design, 1), ''),
    ...(await rushFigures(design, '1,000 gifts/s, 1 shard', { shards: 1 })),
    ...(await rushFigures(design, '1,000 gifts/s, 4 shards', { shards: 4 })),
    ...(await rushFigures(design, '1,000 gifts/s, 16 shards', {})),
    ...(await rushFigures(design, '1,000 gifts/s, 64 shards', { shards: 64 })),
    ...(await rushFigures(design, '16 shards, the index 1 s late', { indexLagMs: 1_000 })),
    await longestWait(design, '10 gifts/s, 16 shards', { giftsPerSecond: 10 }),
    await longestWait(design, '1,300 gifts/s, 16 shards', { giftsPerSecond: 1_300 }),
    await longestWait(design, '16 shards and no leader', { fold: withoutLead }),
    modelled("With the guest's total in the gift's transaction: refused", naive.refused, '', {
      target: { atLeast: 1 },
      detail: `of ${short(RUSH.giftsPerSecond)} gifts in one second`,
    }),
  ];
}
