import { setTimeout as sleep } from 'node:timers/promises';
import { App } from '../../../test/app';
import { fundedViewers, giveMany, panelOf } from '../audience';
import { builtWeb, launchBrowser, newPage } from '../browser';
import { measured, ratio, short, type Figure } from '../figure';
import { cpuMsPerFrame, traceMainThread } from '../main-thread';
import { elapsedMs, median, percentile, sum } from '../statistics';

const FRAME_MS = 1000 / 30;
const GIFTS = 1_500;
/** Longer than the overlay's heartbeat. */
const IDLE_MS = 12_000;
/** For the result's fanfare and the last totals to come to rest. */
const SETTLE_MS = 10_000;

export async function measure(): Promise<Figure[]> {
  const app = new App();
  await app.start({ webDir: await builtWeb(), streamPollMs: 250 });
  const guests = await panelOf(app);
  const viewers = await fundedViewers(app, 40);
  const owner = await app.owner();
  const browser = await launchBrowser();
  const page = await newPage(browser, { viewport: { width: 1920, height: 1080 } });
  await page.goto((await app.overlay()).url);
  await page.waitForSelector('[data-link=socket]', { state: 'attached' });

  const sides = [guests.slice(0, 2), guests.slice(2)].map((team) => ({
    guestIds: team.map(({ id }) => id),
  }));
  const body = { sides, seconds: 600, graceSeconds: 0 };
  const { round } = await owner.api('POST /api/monitor/rounds', { body });
  await page.waitForSelector('[data-round]');
  let rushMs = 0;
  const rush = await traceMainThread(browser, page, async () => {
    rushMs = await elapsedMs(() => giveMany(viewers, guests, GIFTS).then(() => app.idle()));
  });

  const params = { id: round.id, action: 'end' } as const;
  await owner.api('POST /api/monitor/rounds/{id}/{action}', { params, body: {} });
  await owner.api('POST /api/monitor/air/{action}', { params: { action: 'clear' }, body: {} });
  await page.waitForSelector('[data-round=final]');
  await sleep(SETTLE_MS);
  const idle = await traceMainThread(browser, page, () => sleep(IDLE_MS));
  const animations = await page.evaluate(
    () => document.getAnimations().filter(({ playState }) => playState === 'running').length,
  );
  await browser.close();

  const frames = cpuMsPerFrame(rush, FRAME_MS);
  const p95 = { subject: percentile(frames, 0.95), baseline: FRAME_MS / 2 };
  const idleCpuMs = sum(idle.tasks.map(({ cpuMs }) => cpuMs));
  return [
    ratio('Main-thread time a frame at p95, against half a frame', p95, 'ms', { under: 1 }),
    measured('The same at the median', median(frames), 'ms', {
      detail: `${frames.length} frames in ${short(rushMs / 1000)} s, at ${short((GIFTS * 1000) / rushMs)} gifts a second`,
    }),
    measured(
      'Frames drawn and animations running when idle',
      idle.framesAtMs.length + animations,
      '',
      {
        target: { atMost: 0 },
        detail: `in ${IDLE_MS / 1000} s, whose heartbeat and timers took ${short(idleCpuMs)} ms`,
      },
    ),
  ];
}
