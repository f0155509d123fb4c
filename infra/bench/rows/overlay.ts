import type { WebSocketRoute } from '@playwright/test';
import { wavFile } from '#shared/wav';
import { App } from '../../../test/app';
import { nth, panelOf, range } from '../audience';
import { builtWeb, launchBrowser, newPage } from '../browser';
import { measured, ratio, type Figure } from '../figure';
import { scriptsLoaded } from '../scripts-loaded';

const ALERTS_PER_PUSH = 100;
/** The rest have no message, and join combos. */
const SPOKEN_PER_PUSH = 4;
const SECOND_OF_SILENCE = Buffer.from(wavFile(new Uint8Array(32_000), 16_000));
const LONGEST_WAIT_MS = 120_000;

export async function measure(): Promise<Figure[]> {
  const app = new App();
  await app.start({ webDir: await builtWeb() });
  const guests = await panelOf(app);
  const speech = { enabled: true, minStars: 1 };
  await (await app.owner()).api('PUT /api/admin/sounds', { body: { speech } });
  const browser = await launchBrowser();
  const page = await newPage(browser, { viewport: { width: 640, height: 360 } });

  // The alerts come straight down the socket, and the page's clock is wound on between them.
  let socket: WebSocketRoute | undefined;
  await page.routeWebSocket(/key=/, (route) => {
    socket = route;
    route.onMessage(() => route.send('{"type":"pong"}'));
  });
  // The server knows nothing of those alerts, so their speech comes from here too.
  await page.route('**/speech?*', (route) =>
    route.fulfill({ contentType: 'audio/wav', body: SECOND_OF_SILENCE }),
  );
  await page.clock.install();
  const scripts = await scriptsLoaded(page, async () => {
    await page.goto((await app.overlay()).url);
    await page.waitForSelector('[data-link=socket]', { state: 'attached' });
  });
  // A desktop browser plays no sound before a click.
  await page.mouse.click(1, 1);
  const devtools = await page.context().newCDPSession(page);

  const alertOf = (seq: number): object => ({
    id: `gift-${seq}`,
    seq,
    kind: 'gift',
    guestId: nth(guests, seq).id,
    guestName: nth(guests, seq).name,
    stars: 5,
    name: `Fan ${seq}`,
    message: (seq - 1) % ALERTS_PER_PUSH < SPOKEN_PER_PUSH ? `Hello for the ${seq}th time` : '',
  });

  async function hear(seq: number): Promise<void> {
    // A handle to the element would keep it in the heap.
    await page.locator(`[data-alert][data-seq="${seq}"]`).waitFor({ state: 'attached' });
    await page.clock.fastForward(1_000);
    await page.waitForFunction(
      () => document.querySelector<HTMLAudioElement>('[data-speech]')?.played.length,
    );
    // Past the alert's time, and then past its exit.
    for (const stepMs of [5_000, 500]) await page.clock.fastForward(stepMs);
  }

  async function playOut(): Promise<void> {
    const onAir = page.locator('[data-alert], [data-combo]');
    for (let woundMs = 0; (await onAir.count()) > 0; woundMs += 10_000) {
      if (woundMs > LONGEST_WAIT_MS) throw new Error('The overlay did not play out its alerts.');
      await page.clock.fastForward(10_000);
    }
  }

  let sent = 0;
  async function heapKbAfter(count: number): Promise<number> {
    while (sent < count) {
      const first = sent + 1;
      const alerts = range(ALERTS_PER_PUSH).map(() => alertOf(++sent));
      socket?.send(JSON.stringify({ type: 'alerts', alerts }));
      for (const index of range(SPOKEN_PER_PUSH)) await hear(first + index);
      await playOut();
    }
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1000;
  }
  const baseline = await heapKbAfter(1_000);
  const subject = await heapKbAfter(10_000);
  await browser.close();

  return [
    measured('Gzipped script', scripts.gzippedKb, 'kB', { target: { atMost: 110 } }),
    ratio('Heap after 10,000 alerts, against 1,000', { subject, baseline }, 'kB', { atMost: 1.2 }),
  ];
}
