import pMap from 'p-map';
import { gzipSync } from 'node:zlib';
import { openObs, SMALL_SOURCE, startShow } from './air/obs';
import { expect, test } from './support/fixtures';

test.use(SMALL_SOURCE);

test('1,000 gifts to twelve guests are all counted, and over two minutes later', async ({
  app,
  page,
}) => {
  test.slow();
  const { guest, give } = await startShow(app, { alertMs: 5_000 });
  const guests = [guest];
  while (guests.length < 12) guests.push(await app.hostingGuest(`Panelist ${guests.length}`));
  const fans = await pMap(guests.slice(0, 8), () => app.as('viewer', { stars: 10_000 }));
  await page.clock.install();
  const obs = await openObs(app, page);
  await obs.linked();

  const gifts = Array.from({ length: 1_000 }, (_, index) => ({
    guestId: guests[index % 12].id,
    stars: 1 + (index % 7),
    message: index % 50 === 0 ? `Message ${index} `.padEnd(40, '!') : '',
  }));
  await pMap(fans, async (fan, lane) => {
    for (const gift of gifts.filter((_, index) => index % fans.length === lane)) {
      await give(gift.message, gift, fan);
    }
  });

  const starsFor = ({ id }, list) =>
    list.filter(({ guestId }) => guestId === id).reduce((sum, { stars }) => sum + stars, 0);
  for (const each of guests) {
    await expect(obs.card(each)).toHaveAttribute('data-stars', String(starsFor(each, gifts)));
  }
  const feed = await app.alerts();
  await page.clock.runFor(110_000);
  await obs.drained();

  await expect.poll(obs.giftsSeen).toBe(1_000);
  expect(guests.map((each) => starsFor(each, obs.seen()))).toEqual(
    guests.map((each) => starsFor(each, gifts)),
  );
  expect(obs.messages()).toHaveLength(20);
  expect(obs.messages()).toEqual(feed.flatMap(({ message }) => message || []));
});

test('the overlay is under 110 kB of script, and its heap stays flat', async ({ app, page }) => {
  test.slow();
  const { guest } = await startShow(app);
  const scripts = [];
  page.on('response', (reply) => reply.url().endsWith('.js') && scripts.push(reply.body()));
  let socket;
  await page.routeWebSocket(/key=/, (route) => void (socket = route));
  await page.clock.install();
  await page.goto((await app.overlay()).url);
  await expect(page.locator('[data-link=socket]')).toBeAttached();
  const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(110_000);

  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  const devtools = await page.context().newCDPSession(page);
  let seq = 0;
  async function heapAfter(alerts) {
    while (seq < alerts) {
      const batch = Array.from({ length: 500 }, (_, index) => ({
        ...{ id: `gift-${++seq}`, seq, kind: 'gift', guestId: guest.id, guestName: guest.name },
        ...{ stars: 5, name: `Fan ${seq}`, message: index < 2 ? `Hello ${seq}` : '' },
      }));
      socket.send(JSON.stringify({ type: 'alerts', alerts: batch }));
      await page.waitForSelector(`[data-alert][data-seq="${batch[0].seq}"]`, { state: 'attached' });
      // Each of the two messages ends, then leaves.
      for (let step = 0; step < 4; step++) await page.clock.fastForward(3_000);
    }
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize;
  }
  const early = await heapAfter(1_000);
  const late = await heapAfter(10_000);
  expect(late / early).toBeLessThan(1.2);
});
