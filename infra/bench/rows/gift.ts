import { listEntries } from '#functions/store/entities/entries';
import { entryItem } from '#functions/store/ledger-writes';
import { measured, type Figure } from '../figure';
import { unitsOf } from '../model/calls';
import type { Design } from '../model/design';
import { bytesOf } from '../model/units';
import { recordDesign, startRushApp } from '../record-design';

/** 1,000 gifts a second, polled every 250 ms. */
const RUSH_BATCH = 250;

function writeUnitsPerGift({ gifts, batches }: Design, entries: number): number {
  const folded = batches.filter((batch) => batch.entries === entries);
  const invocations = folded.flatMap(({ fold, followers }) => [fold, ...followers]);
  return unitsOf(gifts).writeUnits / gifts.length + unitsOf(invocations).writeUnits / entries;
}

export async function measure(): Promise<Figure[]> {
  const { app, guest, viewers } = await startRushApp();
  const design = await recordDesign(app, { viewers, guest, sizes: [1, 20, RUSH_BATCH] });

  const entries = await listEntries(`user:${viewers[0]?.id}`);
  const entryBytes = Math.max(...entries.map((entry) => bytesOf(entryItem(entry))));
  const roundTrips = Math.max(...design.gifts.map(({ steps }) => steps.length));

  return [
    measured('Round trips in sequence to accept a gift', roundTrips, '', { target: { atMost: 2 } }),
    measured('Write units a gift, folded in a rush', writeUnitsPerGift(design, RUSH_BATCH), '', {
      target: { atMost: 12 },
      detail: `batches of ${RUSH_BATCH}, each gift from another sender; entries of ${entryBytes} B`,
    }),
    measured('Write units a gift, folded 20 at a time', writeUnitsPerGift(design, 20), ''),
    measured('Write units a gift, folded alone', writeUnitsPerGift(design, 1), ''),
  ];
}
