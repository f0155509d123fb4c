import { App } from '../../../test/app';
import { fundedViewers, giveMany, nth, panelOf } from '../audience';
import { launchBrowser } from '../browser';
import { ratio, type Figure } from '../figure';
import { buildWithBaselines, timeMs } from '../slow-phone';
import { interleave, median } from '../statistics';

const ROUNDS = 5;
/** As many as the control room lists. */
const AIRED_GIFTS = 30;
/** Three of them have a message. */
const LATER_GIFTS = 9;
const TARGET = { atMost: 2.5 };

export async function measure(): Promise<Figure[]> {
  const app = new App();
  await app.start({ webDir: (await buildWithBaselines({ signsIn: true })).webDir });
  const guests = await panelOf(app);
  const viewers = await fundedViewers(app, 5);
  await giveMany(viewers, guests, AIRED_GIFTS);
  const body = { enabled: true };
  await (await app.owner()).api('POST /api/monitor/toggle-monitor-mode', { body });
  await giveMany(viewers, guests, LATER_GIFTS);
  const moderator = await app.as('moderator');
  await app.idle();

  const browser = await launchBrowser();
  const { bare, dashboard, controlRoom } = await interleave(ROUNDS, {
    bare: () => timeMs(browser, 'usable', { url: `${app.url}/react.html` }),
    dashboard: () =>
      timeMs(browser, 'usable', {
        url: `${app.url}/dashboard`,
        person: nth(viewers, 0),
        // The wallet, and a guest's Support button.
        usableWith: 'main:has(#wallet) [aria-labelledby=live-guests] li button',
      }),
    controlRoom: () =>
      timeMs(browser, 'usable', {
        url: `${app.url}/admin/monitor`,
        person: moderator,
        // Pause and Skip, and a pending message's Approve button.
        usableWith: 'main:has([aria-label="On air"] .lucide-skip-forward) [data-pending] button',
      }),
  });
  await browser.close();

  return Object.entries({ dashboard, 'control room': controlRoom }).map(([page, samples]) => {
    const times = { subject: median(samples), baseline: median(bare) };
    return ratio(`Usable ${page}, against a bare React page`, times, 'ms', TARGET);
  });
}
