import type { Browser, Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Guest } from '#shared/contracts/guests';
import { signIn } from '../../frontend/e2e/support/sign-in';
import type { Person } from '../../test/app';
import { giftTo, nth, range } from './audience';
import { newPage, PHONE } from './browser';
import type { Recording } from './model/recording';
import type { RecordedApp } from './recorded-app';

/** Opens a page with empty caches, and waits until it has loaded all that it wants. */
export async function openPage(browser: Browser, url: string, person?: Person): Promise<Page> {
  const page = await newPage(browser, { ...PHONE, reducedMotion: 'reduce' });
  if (person) await signIn(page, person);
  await page.goto(url, { waitUntil: 'networkidle' });
  return page;
}

/** Spreads `count` calls evenly over the time, each without waiting for the last. */
function spread(
  count: number,
  withinMs: number,
  act: (number: number) => Promise<unknown>,
): Promise<unknown> {
  return Promise.all(
    range(count).map((number) => sleep((number * withinMs) / count).then(() => act(number))),
  );
}

const OPENING_MS = 8_000;

interface Stretch {
  seconds: number;
  gifts: number;
  checkouts: number;
}

interface Cast {
  viewers: Person[];
  guests: Guest[];
}

/** In real time, so that the fold meets its real batches. */
function recordStretch(
  app: RecordedApp,
  { viewers, guests }: Cast,
  { seconds, gifts, checkouts }: Stretch,
): Promise<Recording> {
  async function give(number: number): Promise<void> {
    const body = giftTo(nth(guests, number).id, number);
    await nth(viewers, number).api('POST /api/stars/send', { body });
  }
  async function pay(number: number): Promise<void> {
    const { orderId } = await (number % 2
      ? app.buyStars(nth(viewers, number))
      : app.tip(nth(guests, number).id, { message: 'Thank you for a lovely evening!' }));
    // The return from Stripe asks for the page, whose files are cached, and for the order.
    await app.fetch('/guest-donate');
    await app.visitor().api('GET /api/public/orders/{id}', { params: { id: orderId } });
  }
  const ms = seconds * 1000;
  return app.record(() =>
    Promise.all([spread(gifts, ms, give), spread(checkouts, ms, pay), sleep(ms)]),
  );
}

/**
 * A stretch of a show with no round, a round's start, a stretch of that round, and its result. The
 * overlay, the control room, the host's view and the admin dashboard are open, and make the calls
 * that they really make.
 */
export async function recordShow(
  app: RecordedApp,
  browser: Browser,
  cast: Cast,
  stretches: Record<'calm' | 'round', Stretch>,
): Promise<Record<'calm' | 'start' | 'round' | 'result', Recording>> {
  const owner = await app.owner();
  const pages = [await openPage(browser, (await app.overlay()).url)];
  for (const path of ['monitor', 'host', 'dashboard'])
    pages.push(await openPage(browser, `${app.url}/admin/${path}`, owner));

  // What a page reads as it opens happens once, and must not be scaled up with the stretch.
  await sleep(OPENING_MS);
  const calm = await recordStretch(app, cast, stretches.calm);
  const sides = cast.guests.map(({ id }) => ({ guestIds: [id] }));
  const body = { sides, seconds: Math.ceil(stretches.round.seconds) + 2, graceSeconds: 0 };
  const start = await app.record(() => owner.api('POST /api/monitor/rounds', { body }));
  const round = await recordStretch(app, cast, stretches.round);
  const listener = await nth(cast.viewers, 0).socket();
  const result = await app.record(() => listener.next('contests_updated'));
  await Promise.all(pages.map((page) => page.close()));
  return { calm, start, round, result };
}
