import pMap from 'p-map';
import { entrySlot, listEntries } from '#functions/store/entries';
import { itemFor } from '#functions/store/slot';
import { fundedViewers } from '../audience';
import { measured, modelled, short, type Figure } from '../figure';
import { unitsOf } from '../model/calls';
import { PARTITION_LIMITS } from '../model/limited-table';
import { modelRush, withTotalInGift, type Design } from '../model/rush';
import { bytesOf } from '../model/units';
import { recordDesign } from '../record-design';
import { RecordedApp } from '../recorded-app';

const VIEWERS = 500;
const BATCHES = [1, 20, 45, 90, 135, 180, 250, 360, 500];
/** 1,000 gifts a second, polled every 250 ms. */
const RUSH_BATCH = 250;
const RUSH = { giftsPerSecond: 1_000, seconds: 30 };
/** The fold keeps up if no gift of the rush waits longer. */
const LONGEST_LAG_SECONDS = 5;

function writeUnitsPerGift({ gifts, folds }: Design, entries: number): number {
  const folded = folds.filter((batch) => batch.entries === entries);
  const invocations = folded.flatMap(({ fold, followers }) => [fold, ...followers]);
  return unitsOf(gifts).writeUnits / gifts.length + unitsOf(invocations).writeUnits / entries;
}

function rushFigures(design: Design, shards: number): Figure[] {
  const { refused, peaks, longestLagMs } = modelRush(design, { ...RUSH, shards });
  const rush = `1,000 gifts/s, ${shards} stream shard${shards > 1 ? 's' : ''}`;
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
    }),
  ];
}

function longestWait(design: Design, giftsPerSecond: number, shards: number): Figure {
  const { longestLagMs, refused } = modelRush(design, { ...RUSH, giftsPerSecond, shards });
  const name = `${short(giftsPerSecond)} gifts/s, ${shards} stream shards: longest wait for the fold`;
  return modelled(name, longestLagMs / 1000, 's', { detail: `${refused} refused` });
}

export async function measure(): Promise<Figure[]> {
  const app = new RecordedApp();
  await app.start();
  const guest = await app.hostingGuest();
  const viewers = await fundedViewers(app, VIEWERS);
  await pMap([await app.owner(), ...viewers], (person) => person.socket(), { concurrency: 8 });
  await app.socket({ key: (await app.overlay()).key });
  const design = await recordDesign(app, { viewers, guest, batches: BATCHES });

  const entries = await listEntries(`user:${viewers[0]?.id}`);
  const entryBytes = Math.max(
    ...entries.map((entry) => bytesOf(itemFor(entrySlot(entry.account, entry.id), entry))),
  );
  const roundTrips = Math.max(...design.gifts.map(({ steps }) => steps.length));
  const naive = modelRush(withTotalInGift(design), { ...RUSH, seconds: 1, shards: 1 });

  return [
    measured('Round trips in sequence to accept a gift', roundTrips, '', { target: { atMost: 2 } }),
    measured('Write units a gift, folded in a rush', writeUnitsPerGift(design, RUSH_BATCH), '', {
      target: { atMost: 12 },
      detail: `batches of ${RUSH_BATCH}, each gift from another sender; entries of ${entryBytes} B`,
    }),
    measured('Write units a gift, folded 20 at a time', writeUnitsPerGift(design, 20), ''),
    measured('Write units a gift, folded alone', writeUnitsPerGift(design, 1), ''),
    ...[1, 4].flatMap((shards) => rushFigures(design, shards)),
    longestWait(design, 700, 4),
    ...[10, 100, 1_000].map((giftsPerSecond) => longestWait(design, giftsPerSecond, 8)),
    modelled("With the guest's total in the gift's transaction: refused", naive.refused, '', {
      target: { atLeast: 1 },
      detail: `of ${short(RUSH.giftsPerSecond)} gifts in one second`,
    }),
  ];
}
