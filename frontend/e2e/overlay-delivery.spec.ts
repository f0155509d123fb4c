import { openObs, startShow } from './air/obs';
import { expect, test } from './support/fixtures';

const LINE_FAULTS = [/WebSocket/, /net::ERR_/, /status of 50\d/];

test('every alert plays once and in order, whatever happens to the line', async ({
  app,
  page,
  allowConsole,
}) => {
  allowConsole(...LINE_FAULTS);
  const { give, guest } = await startShow(app);
  await give('past');
  await app.idle();
  const obs = await openObs(app, page);
  await obs.linked();
  const expected = [];
  const send = async (...messages) => {
    for (const message of messages) await give(message);
    expected.push(...messages);
    await app.idle();
  };
  const caughtUp = () => expect.poll(obs.messages, { intervals: [50] }).toEqual(expected);

  await test.step('five reconnects, then one gift', async () => {
    for (let drop = 0; drop < 5; drop++) {
      const reconnected = page.waitForEvent('websocket');
      app.host.sockets.dropAll();
      await reconnected;
      await obs.linked();
    }
    await send('a');
    await caughtUp();
  });

  await test.step('three gifts while the overlay is offline', async () => {
    const address = page.url();
    await page.goto('about:blank');
    await send('b', 'c', 'd');
    await page.goto(address);
    await expect.poll(obs.messages, { intervals: [50] }).toContain('b');
  });

  await test.step('a reload in the middle of the queue', async () => {
    await page.reload();
    await caughtUp();
  });

  await test.step('a push that is lost', async () => {
    await obs.linked();
    app.host.sockets.losingPushes = true;
    await send('e');
    app.host.sockets.losingPushes = false;
    await send('f');
    await caughtUp();
  });

  await test.step('a server restart, with the cards still up', async () => {
    await app.restart(async () => {
      await obs.linked('polling');
      await expect(obs.card(guest)).toBeVisible();
    });
    await send('g');
    await caughtUp();
  });

  await test.step('a socket that stays down', async () => {
    app.host.sockets.refusing = true;
    app.host.sockets.dropAll();
    await obs.linked('polling');
    await send('h');
    await caughtUp();
  });

  await obs.drained();
  expect(obs.messages()).toEqual(expected);
  await expect(obs.card(guest)).toHaveAttribute('data-stars', '90');
});

test("a gift plays once across the gateway's idle and lifetime cut-offs", async ({ app, page }) => {
  const { give } = await startShow(app);
  const obs = await openObs(app, page);
  await obs.linked();

  let opened = 0;
  page.on('websocket', () => opened++);
  for (const [limit, message] of [
    ['idleMs', 'a'],
    ['lifeMs', 'b'],
  ]) {
    const usual = app.host.sockets.limits[limit];
    app.host.sockets.limits[limit] = 300;
    const before = opened;
    app.host.sockets.dropAll();
    // The first new socket is the one that the limit cuts off.
    await expect.poll(() => opened, { intervals: [50] }).toBeGreaterThan(before + 1);
    app.host.sockets.limits[limit] = usual;
    await give(message);
    await expect.poll(obs.messages).toContain(message);
  }
  await expect.poll(obs.messages).toEqual(['a', 'b']);
});

test('two sources in one browser both play everything, until the key is replaced', async ({
  app,
  page,
  allowConsole,
}) => {
  allowConsole(...LINE_FAULTS);
  const { owner, guest, give } = await startShow(app);
  const main = await openObs(app, page);
  const second = await openObs(app, await page.context().newPage(), '&source=Second');
  await Promise.all([main.linked(), second.linked()]);

  await second.page.goto('about:blank');
  const { orderId } = await app.tip(guest.id, { amountCents: 100, message: 'a' });
  await Promise.all(Array.from({ length: 5 }, () => app.host.stripe.resend(orderId)));
  await give('b');
  await expect.poll(main.messages).toEqual(['a', 'b']);
  await second.page.goBack();
  await expect.poll(second.messages).toEqual(['a', 'b']);
  await expect(second.card(guest)).toHaveAttribute('data-stars', '110');

  const { url } = await owner.api('POST /api/admin/overlay/key');
  for (const source of [main, second]) await expect(source.page.locator('#root')).toBeEmpty();
  await give('c');
  await page.goto(url);
  await expect.poll(main.messages).toEqual(['a', 'b', 'c']);
  expect(second.messages()).toEqual(['a', 'b']);
});
