import type { Browser } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { orderSlot } from '#functions/store/entities/orders';
import { read } from '#functions/store/table';
import { CHECKOUT_PATIENCE_MS } from '../../../frontend/api/retry';
import { App } from '../../../test/app';
import { range } from '../audience';
import { builtWeb, launchBrowser, newPage, PHONE } from '../browser';
import { measured, type Figure } from '../figure';
import { scriptedCheckout } from '../scripted-checkout';
import { elapsedMs } from '../statistics';

const VISITORS = 300;
/** This many of them use the real page. The rest run its retry code without a browser. */
const IN_BROWSERS = 6;
const WITHIN_MS = 3_000;
const STRIPE_PER_SECOND = 25;

interface Arrival {
  message: string;
  payUrl: string;
  turnedAway: boolean;
  toldWhy: boolean;
}

type Visitor = () => Promise<Arrival>;

function scriptedVisitor(app: App, guestId: string, message: string): Visitor {
  return async () => {
    const { url, ...waited } = await scriptedCheckout(app.visitor(), guestId, message);
    return { message, payUrl: url, ...waited };
  };
}

async function browserVisitor(app: App, browser: Browser, message: string): Promise<Visitor> {
  const page = await newPage(browser, PHONE);
  let turnedAway = false;
  page.on('response', (response) => (turnedAway ||= response.status() === 429));
  await page.goto(`${app.url}/guest-donate`);
  await page.getByLabel('Your name').fill('Demo Tipper');
  await page.getByLabel('Message (optional)').fill(message);
  return async () => {
    let toldWhy = false;
    const noteTold = (): boolean => (toldWhy = true);
    page.getByText('waiting in line').waitFor().then(noteTold, Boolean);
    await page.getByRole('button', { name: 'Tip $5.00' }).dispatchEvent('click');
    await page
      .getByRole('button', { name: 'Pay $5.00' })
      .waitFor({ timeout: CHECKOUT_PATIENCE_MS });
    return { message, payUrl: page.url(), turnedAway, toldWhy };
  };
}

/** Whether the pay page opens, and is for an order that holds what was typed. */
async function isIntact(app: App, { payUrl, message }: Arrival): Promise<boolean> {
  const sessionId = new URL(payUrl).pathname.split('/').at(-1) ?? '';
  const orderId = app.host.stripe.checkoutOf(sessionId).session.client_reference_id ?? '';
  const { sale } = (await read(orderSlot(orderId))) ?? {};
  return (await app.fetch(payUrl)).ok && sale?.kind === 'tip' && sale.note.message === message;
}

export async function measure(): Promise<Figure[]> {
  const app = new App();
  await app.start({ webDir: await builtWeb() });
  const guest = await app.hostingGuest();
  await app.tip(guest.id);
  const browser = await launchBrowser();
  const visitors: Visitor[] = [];
  for (const number of range(VISITORS)) {
    const message = `Message ${number}`;
    visitors.push(
      (number + 1) % (VISITORS / IN_BROWSERS) === 0
        ? await browserVisitor(app, browser, message)
        : scriptedVisitor(app, guest.id, message),
    );
  }

  app.host.stripe.faults.ratePerSecond = STRIPE_PER_SECOND;
  const arrivals: Arrival[] = [];
  const tookMs = await elapsedMs(() =>
    Promise.allSettled(
      visitors.map(async (visit, number) => {
        await sleep((number * WITHIN_MS) / VISITORS);
        arrivals.push(await visit());
      }),
    ),
  );
  await browser.close();
  const intact = await Promise.all(arrivals.map((arrival) => isIntact(app, arrival)));
  const waited = arrivals.filter(({ turnedAway }) => turnedAway);

  return [
    measured('Reached the pay page with what they typed', intact.filter(Boolean).length, '', {
      target: { atLeast: VISITORS },
    }),
    measured('Waited and were not told why', waited.filter(({ toldWhy }) => !toldWhy).length, '', {
      target: { atMost: 0 },
      detail: `${waited.length} waited`,
    }),
    measured('Until the last arrived', tookMs / 1000, 's', {
      detail: `Stripe's rate alone takes ${VISITORS / STRIPE_PER_SECOND} s`,
    }),
  ];
}
