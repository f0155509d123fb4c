import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { App } from '../../../test/app';
import { nth, panelOf, range } from '../audience';
import { builtWeb, launchBrowser, newPage } from '../browser';
import { ratio, type Figure } from '../figure';
import { median, percentile } from '../statistics';

const POLL_MS = 250;
const WARM_UP = 5;
const GIFTS = 80;
/** Its multiples fall evenly on every part of the poll's cycle. */
const GOLDEN_RATIO = 1.618_034;

/** Reports the time of each frame in which an alert or a combo has shown one more gift. */
function watchGifts(): void {
  const { painted } = globalThis as unknown as { painted(atMs: number): void };
  const counts = new Map<string | undefined, number>();
  new MutationObserver(() => {
    for (const { dataset } of document.querySelectorAll<HTMLElement>('[data-alert],[data-combo]')) {
      const count = Number(dataset.count ?? 1);
      if (count === counts.get(dataset.seq)) continue;
      counts.set(dataset.seq, count);
      requestAnimationFrame(() => setTimeout(() => painted(Date.now())));
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['data-count'] });
}

export async function measure(): Promise<Figure[]> {
  const app = new App();
  await app.start({ webDir: await builtWeb(), streamPollMs: POLL_MS });
  const guests = await panelOf(app);
  const viewer = await app.as('viewer', { stars: 10_000 });
  const browser = await launchBrowser();
  // With no GPU, a full-size picture would take the cores that the host shares with it.
  const page = await newPage(browser, { viewport: { width: 640, height: 360 } });
  const frames = new EventEmitter();
  await page.exposeFunction('painted', (atMs: number) => frames.emit('painted', atMs));
  await page.goto((await app.overlay()).url);
  await page.waitForSelector('[data-link=socket]', { state: 'attached' });
  await page.evaluate(watchGifts);

  const delaysMs: number[] = [];
  for (const number of range(WARM_UP + GIFTS)) {
    await sleep(((number * GOLDEN_RATIO) % 1) * POLL_MS);
    const sentAtMs = Date.now();
    const [[paintedAtMs]] = await Promise.all([
      once(frames, 'painted', { signal: AbortSignal.timeout(30_000) }),
      viewer.api('POST /api/stars/send', { body: { guestId: nth(guests, 0).id, stars: 1 } }),
    ]);
    if (number >= WARM_UP) delaysMs.push(paintedAtMs - sentAtMs);
  }
  await browser.close();

  return [
    ratio(
      'Gift to pixels at p95, against the poll interval',
      { subject: percentile(delaysMs, 0.95), baseline: POLL_MS },
      'ms',
      { atMost: 1.5 },
    ),
    ratio('The same at the median', { subject: median(delaysMs), baseline: POLL_MS }, 'ms'),
  ];
}
