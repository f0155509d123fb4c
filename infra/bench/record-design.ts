import pMap from 'p-map';
import { foldSteps } from '#functions/fold/steps';
import type { Guest } from '#shared/contracts/guests';
import type { Person } from '../../test/app';
import { fundedViewers, giveMany } from './audience';
import type { Invocation } from './model/calls';
import type { Batch, Design } from './model/design';
import { RecordedApp } from './recorded-app';

const VIEWERS = 500;
/** Up to the most that one pass takes. */
export const BATCHES = [1, 20, 44, 85, 170, 250, 340, 500, 750, 1_000];

const steps = foldSteps();

/** A show with one guest, an overlay, and viewers who each have stars and a socket. */
export async function startRushApp(): Promise<{
  app: RecordedApp;
  guest: Guest;
  viewers: Person[];
}> {
  const app = new RecordedApp();
  await app.start();
  const guest = await app.hostingGuest();
  const viewers = await fundedViewers(app, VIEWERS);
  await pMap([await app.owner(), ...viewers], (person) => person.socket(), { concurrency: 8 });
  await app.socket({ key: (await app.overlay()).key });
  return { app, guest, viewers };
}

async function recordStep<T>(
  app: RecordedApp,
  step: () => Promise<T>,
): Promise<{ result: T; calls: Invocation; followers: Invocation[] }> {
  let result!: T;
  const { invocations } = await app.record(async () => {
    result = await app.asFunction('triggers/fold', step);
  });
  const [calls, ...followers] = invocations as [Invocation];
  return { result, calls, followers };
}

async function recordBatch(app: RecordedApp): Promise<Batch> {
  const due = await recordStep(app, () => steps.due(new Set()));
  const look = await recordStep(app, () => steps.look(due.result));
  const { waiting } = look.result;
  const { calls: fold, followers } = await recordStep(app, () => steps.fold(waiting));
  return { entries: waiting.length, due: due.calls, look: look.calls, fold, followers };
}

/** Sends gifts to one guest, and has them folded in batches of exactly these sizes. */
export async function recordDesign(
  app: RecordedApp,
  {
    viewers,
    guest,
    sizes,
    more,
  }: { viewers: Person[]; guest: Guest; sizes: number[]; more?: { optionId?: string } },
): Promise<Design> {
  const { stream } = app.host;
  // The fold's head is at its largest once the board of top supporters is full.
  await giveMany(viewers, [guest], 20);
  await app.idle();
  await stream.pause();
  let gifts: Invocation[] = [];
  const batches: Batch[] = [];
  for (const size of sizes) {
    gifts = (await app.record(() => giveMany(viewers, [guest], size, more))).invocations;
    batches.push(await recordBatch(app));
  }
  await steps.takeLease();
  const { calls: changeOfLease } = await recordStep(app, steps.endLease);
  await stream.take();
  stream.resume();
  return { gifts, batches, changeOfLease };
}
