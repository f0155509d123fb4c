import type { Guest } from '#shared/contracts/guests';
import type { Person } from '../../test/app';
import { giveMany } from './audience';
import type { Design } from './model/rush';
import type { RecordedApp } from './recorded-app';

/** Sends gifts to one guest, and has them folded in batches of exactly these sizes. */
export async function recordDesign(
  app: RecordedApp,
  { viewers, guest, batches }: { viewers: Person[]; guest: Guest; batches: number[] },
): Promise<Design> {
  const design: Design = { gifts: [], folds: [] };
  const { stream } = app.host;
  // The fold's head is at its largest once the board of top supporters is full.
  await giveMany(viewers, [guest], 20);
  await app.idle();
  await stream.pause();
  for (const entries of batches) {
    const given = await app.record(() => giveMany(viewers, [guest], entries));
    const folded = await app.record(async () => stream.deliver(await stream.take()));
    const [fold, ...followers] = folded.invocations;
    if (!fold) throw new Error('No fold was recorded.');
    design.gifts = given.invocations;
    design.folds.push({ entries, fold, followers });
  }
  stream.resume();
  return design;
}
