import { chromium, type Page } from '@playwright/test';
import { buildWeb, webDirFor } from '../../infra/local/web-build';
import playwrightConfig from '../../playwright.config';
import { signIn } from '../../frontend/e2e/support/fixtures';
import { App } from '../../test/app';
import { playDemoNight } from './demo-night';

/** Stands in for the video that OBS puts under the transparent overlay. */
const STUDIO = `html { background: radial-gradient(70% 90% at 25% 0, #3b6ea5, transparent),
  radial-gradient(60% 80% at 85% 20%, #b4552d, transparent), #10151f !important }`;
/** Long enough for entrances and counting totals to finish. */
const SETTLE_MS = 2_000;

const webDir = webDirFor(false);
await buildWeb(webDir, false);
const app = new App();
await app.start({ webDir });
const browser = await chromium.launch(playwrightConfig.use?.launchOptions);

function open(width: number, height: number): Promise<Page> {
  return browser.newPage({ baseURL: app.url, viewport: { width, height } });
}

async function take(page: Page, name: string): Promise<void> {
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 85 });
}

try {
  const { guests, viewers } = await playDemoNight(app);
  const owner = await app.as('viewer', { email: 'owner@example.com', name: 'Demo Owner' });
  const send = (from: number, stars: number, message?: string): Promise<unknown> | undefined =>
    viewers[from]?.api('POST /api/stars/send', {
      body: { guestId: guests[from]?.id ?? '', stars, message },
    });

  const overlay = await open(1280, 720);
  await overlay.goto((await owner.api('GET /api/admin/overlay')).url);
  await overlay.addStyleTag({ content: STUDIO });
  await overlay.locator('[data-link=socket]').waitFor();
  const sides = guests.slice(0, 2).map(({ id }) => ({ guestIds: [id] }));
  await owner.api('POST /api/monitor/rounds', {
    body: { title: 'Head to head', sides, seconds: 90 },
  });
  await send(0, 1_200);
  await app.idle();
  await owner.api('POST /api/monitor/air/{action}', { params: { action: 'clear' } });
  await send(1, 2_000, 'Best panel of the season. Please bring them all back next week!');
  await overlay.getByText('Best panel').waitFor();
  for (let count = 0; count < 8; count++) await send(count % 3 ? 0 : 2, 25);
  await take(overlay, 'overlay');

  await owner.api('POST /api/monitor/toggle-monitor-mode', { body: { enabled: true } });
  await owner.api('POST /api/filters', { body: { word: 'spam' } });
  await send(0, 150, 'What was the hardest question you were ever asked?');
  await send(2, 20, 'Visit my channel for sp4m');
  const controlRoom = await open(1280, 860);
  await signIn(controlRoom, owner);
  await controlRoom.goto('/admin/monitor');
  await controlRoom.getByText('Visit my channel').waitFor();
  await take(controlRoom, 'control-room');

  const phone = await open(390, 860);
  await phone.goto(`/guest-donate?guest=${guests[1]?.id}`);
  await phone.getByLabel('Your name').fill('Demo Viewer');
  await phone.getByLabel('Message').fill('Bravo!');
  await phone.evaluate(() => scrollTo(0, 0));
  await take(phone, 'donate');
} finally {
  await browser.close();
  await app.stop();
}
