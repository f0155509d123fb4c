import type { Page } from '@playwright/test';
import { Receiver } from '../../test/receiver';
import { openObs, SMALL_SOURCE } from './air/obs';
import { expect, expectAccessible, signIn, test, type App } from './support/fixtures';

const PHONE = { viewport: { width: 360, height: 640 } };

async function twoGuests(app: App) {
  const [ada, grace] = [await app.hostingGuest('Ada'), await app.hostingGuest('Grace')];
  const owner = await app.owner();
  const { show } = await owner.api('GET /api/public/show');
  const sides = [{ guestIds: [ada.id] }, { name: 'The Admirals', guestIds: [grace.id] }];
  return { ada, grace, owner, sides, showId: show.id };
}

/** The page reads the show again when its network comes back, which spares a test the poll's wait. */
async function reread(app: App, page: Page): Promise<void> {
  await app.idle();
  app.host.cdn.cache.clear();
  await page.evaluate(() => dispatchEvent(new Event('online')));
}

test('a card tip in the grace wins a round, on two sources, in the report and by webhook', async ({
  app,
  page: phone,
  newPage,
}) => {
  const { ada, owner, sides, showId } = await twoGuests(app);
  const receiver = await Receiver.start();
  const hook = { url: receiver.url, events: ['round.ended' as const] };
  const { secret } = await owner.api('POST /api/admin/webhooks', { body: hook });
  const wide = await openObs(app, await newPage(SMALL_SOURCE));
  const tall = await openObs(app, await newPage(PHONE), '&source=tall');
  const onBoth = (check: (source: Page) => Promise<void>) =>
    Promise.all([wide.page, tall.page].map(check));
  const desk = await newPage();
  await signIn(desk, await app.as('admin', { stars: 1_000 }));
  await desk.goto('/dashboard');
  await desk.getByRole('heading', { name: 'Ada' }).waitFor();
  await Promise.all([wide.linked(), tall.linked()]);

  const body = { title: 'Final', sides, seconds: 120, graceSeconds: 8 };
  const { round } = await owner.api('POST /api/monitor/rounds', { body });
  await onBoth((source) => expect(source.getByRole('timer')).toHaveText(/^[12]:\d\d$/));

  await desk.getByRole('region', { name: 'Final' }).getByRole('button', { name: /Ada/ }).click();
  await expect(desk.getByRole('dialog').getByText('Counts for Ada')).toBeVisible();
  await desk.getByRole('button', { name: 'Send 500 Stars' }).click();
  const fan = await app.as('viewer', { stars: 100 });
  await fan.api('POST /api/stars/send', { body: { guestId: ada.id, stars: 100 } });
  await onBoth((source) => expect(source.locator('[data-side][data-leads]')).toContainText('600'));
  await desk.goto('/admin/host');
  await expect(desk.getByRole('region', { name: 'Final' })).toContainText(/Ada.*600/);

  app.host.cdn.cache.clear();
  await phone.goto('/guest-donate');
  await phone.getByRole('button', { name: /The Admirals/ }).click();
  await expect(phone.getByRole('radio', { name: /Grace.*The Admirals/ })).toBeChecked();
  await phone.getByLabel('Your name').fill('Zoë');
  await phone.getByLabel('Amount (USD)').fill('7');
  await phone.getByRole('button', { name: 'Tip $7.00' }).click();
  const pay = phone.getByRole('button', { name: 'Pay $7.00' });
  await pay.waitFor();

  const params = { id: round.id, action: 'end' } as const;
  await owner.api('POST /api/monitor/rounds/{id}/{action}', { params, body: {} });
  await pay.click();
  await onBoth((source) => expect(source.locator('[data-round=counting]')).toBeVisible());
  await expect(phone.getByText('Your tip counted in the round.')).toBeVisible();
  await onBoth((source) =>
    expect(source.locator('[data-fanfare=winner]')).toHaveText(
      /Winner.*The Admirals.*700.*Ada.*600/,
    ),
  );

  await app.idle();
  expect(receiver.verified(secret)).toMatchObject([
    { type: 'round.ended', data: { winner: 1, sides: [{ stars: 600 }, { stars: 700 }] } },
  ]);
  await receiver.stop();

  await app.host.stripe.refund(new URL(phone.url()).searchParams.get('order'));
  await app.idle();
  await desk.goto(`/admin/reports/${showId}`);
  await expect(desk.getByRole('region', { name: 'Rounds' })).toContainText(
    /The Admirals.*Winner.*700.*700 refunded or taken back after the result.*Ada.*600/,
  );
  await expectAccessible(desk);
});

test('the tip form holds still as a round and a poll come and go, and keeps what was typed', async ({
  app,
  newPage,
}) => {
  const { owner, sides } = await twoGuests(app);
  const phone = await newPage(PHONE);
  // A phone whose clock is an hour fast.
  await phone.clock.install({ time: Date.now() + 3_600_000 });
  await phone.goto('/to/ada');
  await phone.getByLabel('Your name').fill('Zoë');
  await phone.getByLabel('Message').fill('Bravo');
  await phone.evaluate(() => scrollTo(0, 0));
  const tileY = async () => (await phone.getByRole('radio', { name: /Grace/ }).boundingBox()).y;
  const before = await tileY();

  const roundBody = { sides, seconds: 120, graceSeconds: 0 };
  await owner.api('POST /api/monitor/rounds', { body: roundBody });
  const body = { question: 'What next?', options: ['A song', 'A story'] };
  const { poll } = await owner.api('POST /api/monitor/polls', { body });
  await reread(app, phone);
  await expect(phone.getByRole('timer')).toHaveText(/^(2:00|1:[45]\d)$/);
  await expect.poll(async () => Math.abs((await tileY()) - before)).toBeLessThan(1.5);
  await expect(phone.getByText('Counts for Ada')).toBeInViewport();

  await phone.getByRole('button', { name: /A story/ }).press('Space');
  await expectAccessible(phone);
  await phone.getByRole('button', { name: 'Tip $5.00' }).click();
  await phone.getByRole('button', { name: /^Decline/ }).click();
  await expect(phone.getByText('Your vote: A story')).toBeVisible();
  await phone.getByRole('button', { name: 'Tip $5.00' }).click();
  await phone.getByRole('button', { name: 'Pay $5.00' }).click();
  await expect(phone.getByText('Your vote was counted.')).toBeVisible();

  await phone.goto('/to/ada?again');
  await phone.getByLabel('Message').fill('Encore');
  await phone.getByRole('button', { name: /A song/ }).click();
  const params = { id: poll.id, action: 'cancel' } as const;
  await owner.api('POST /api/monitor/polls/{id}/{action}', { params, body: {} });
  await reread(app, phone);
  await expect(phone.getByText('The poll has closed, so this carries no vote.')).toBeVisible();
  await expect(phone.getByLabel('Message')).toHaveValue('Encore');

  const { round } = await owner.api('GET /api/monitor/contests');
  await phone.clock.fastForward(Date.parse(round.endsAt) - Date.now() - 15_000);
  await expect(phone.getByText('A card payment may come too late to count')).toBeVisible();
  await phone.clock.fastForward(20_000);
  await expect(phone.getByText('Too late for this round')).toBeVisible();
  await phone.getByRole('button', { name: 'Tip $5.00' }).click();
  await expect(phone.getByRole('button', { name: 'Pay $5.00' })).toBeVisible();
});

test('a source that lost a script recovers, celebrates a milestone once, and then rests', async ({
  app,
  newPage,
  allowConsole,
}) => {
  const { ada, owner, showId } = await twoGuests(app);
  for (const [stars, label] of [
    [100, 'A song'],
    [900, 'A bonus half hour'],
  ] as const) {
    await owner.api('PUT /api/admin/shows/{id}/plan/{itemId}', {
      params: { id: showId, itemId: `at-${stars}` },
      body: { kind: 'milestone', stars, label },
    });
  }
  const question = { question: 'What next?', options: ['A song', 'A story'] };
  const { poll } = await owner.api('POST /api/monitor/polls', { body: question });
  const page = await newPage(SMALL_SOURCE);
  allowConsole(/ERR_FAILED/);
  let loads = 0;
  page.on('request', (request) => void (request.isNavigationRequest() && loads++));
  await page.route('**/assets/contests-*.js', (route) =>
    loads > 1 ? route.continue() : route.abort(),
  );
  const obs = await openObs(app, page);
  await expect.poll(() => loads).toBe(2);
  await obs.linked();
  await expect(page.locator('[data-goal]')).toContainText(/Next at 100.*A song/);

  const fan = await app.as('viewer', { stars: 150 });
  const optionId = poll.options[1].id;
  await fan.api('POST /api/stars/send', { body: { guestId: ada.id, stars: 150, optionId } });
  const banner = page.locator('[data-fanfare=milestone]');
  await expect(banner).toContainText(/Unlocked.*A song/);
  await expect(page.locator('[data-option][data-leads]')).toContainText(/A story.*100%/);

  await page.reload();
  await expect(page.locator('[data-goal]')).toContainText(/Next at 900.*A bonus half hour/);
  expect(await banner.count()).toBe(0);
  await obs.drained();
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("a rehearsed poll's test mark hangs on its panel", async ({ app, newPage }) => {
  const { owner } = await twoGuests(app);
  const body = { question: 'What next?', options: ['A song', 'A story'], rehearsal: true };
  const { page } = await openObs(app, await newPage(SMALL_SOURCE));
  await owner.api('POST /api/monitor/polls', { body });
  await expect(async () => {
    const panel = await page.locator('.ov-poll').boundingBox();
    const mark = await page.locator('.ov-test-mark').boundingBox();
    expect(mark.y).toBeLessThan(panel.y + panel.height);
  }).toPass({ timeout: 10_000 });
});
