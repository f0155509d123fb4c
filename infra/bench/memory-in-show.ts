import type { Guest } from '#shared/contracts/guests';
import type { App } from '../../test/app';
import { restOfShow } from '../../test/cloud/show-night';
import { functionIds } from '../aws/function-list';
import { giftTo, range } from './audience';
import type { Figure } from './figure';
import { peakMemory, type BundledFunctions } from './processes/bundled-functions';

const FOLD_BATCH = 500;

/** Takes every function through a show, which has one fold of the largest size. It ends the show. */
export async function memoryInShow(
  app: App,
  functions: BundledFunctions,
  guest: Guest,
): Promise<Figure> {
  const { stream } = app.host;
  const [owner, viewer] = [await app.owner(), await app.as('viewer')];
  const { key } = await app.overlay();
  const overlay = await app.socket({ key });
  overlay.send();
  await overlay.next('pong');
  stream.resume();
  const purchase = await app.buyStars(viewer);
  await viewer.api('GET /api/public/orders/{id}', { params: { id: purchase.orderId } });
  await viewer.api('POST /api/stars/send', { body: { ...giftTo(guest.id, 0), stars: 100 } });
  await app.tip(guest.id);
  await app.sweep();
  await app.alerts();

  const giver = await app.as('viewer', { stars: 100_000 });
  await app.idle();
  await stream.pause();
  for (const number of range(FOLD_BATCH))
    await giver.api('POST /api/stars/send', { body: giftTo(guest.id, number) });
  await stream.deliver(await stream.take());
  stream.resume();

  const hasRun = (id: string): boolean => functions.runs.some((run) => run.id === id);
  await restOfShow({ app, owner, viewer, guest, key, overlay, purchase }, hasRun);
  const idle = functionIds.filter((id) => !hasRun(id));
  if (idle.length > 0) throw new Error(`The show did not run ${idle.join(', ')}.`);
  return peakMemory('Peak memory in a show', functions.runs);
}
