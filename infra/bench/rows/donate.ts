import type { Browser } from '@playwright/test';
import { build as bundle } from 'esbuild';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build, type Rolldown } from 'vite';
import { App } from '../../../test/app';
import { inPackage, viteConfig } from '../../local/web-build';
import { panelOf } from '../audience';
import { launchBrowser, newPage, PHONE } from '../browser';
import { measured, ratio, type Figure } from '../figure';
import { scriptsLoaded } from '../scripts-loaded';
import { interleave, median } from '../statistics';

/** A paint is short, and so varies more from one load to the next. */
const PAINT_ROUNDS = 15;
const FORM_ROUNDS = 5;
const QUIET_MS = 400;
/** Lighthouse's slow 4G: 150 ms, 1.6 Mbit/s down and 750 kbit/s up. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 2e5, uploadThroughput: 93_750 };
const UNWANTED = /node_modules\/(@clerk|@stripe|stripe)\/|\/features\/(?!donate\/)/;
const FORM = 'form button';

const bareReact = `
  import { createRoot } from 'react-dom/client';
  createRoot(document.getElementById('root')).render(<form><input /><button>Tip</button></form>);`;

function pageOf(body: string): string {
  const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">';
  return `<!doctype html><html lang="en"><head>${head}</head><body>${body}</body></html>`;
}

async function addBaselines(webDir: string): Promise<void> {
  await bundle({
    stdin: { contents: bareReact, loader: 'jsx', resolveDir: inPackage('') },
    outfile: join(webDir, 'assets/bare.js'),
    bundle: true,
    minify: true,
    jsx: 'automatic',
  });
  const script = '<div id="root"></div><script type="module" src="/assets/bare.js"></script>';
  await writeFile(join(webDir, 'react.html'), pageOf(script));
  await writeFile(join(webDir, 'static.html'), pageOf('<h1>Support the guests</h1>'));
}

function watchForForm(selector: string): void {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    // A task queued from a frame's callback runs once that frame is painted.
    requestAnimationFrame(() => setTimeout(() => performance.mark('usable')));
  });
  observer.observe(document, { childList: true, subtree: true });
}

/** When this performance entry came, on a slow phone that has never seen the site. */
async function timeMs(browser: Browser, url: string, entry: string): Promise<number> {
  const page = await newPage(browser, PHONE);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(watchForForm, FORM);
  await page.goto(url, { waitUntil: 'commit' });
  // Asking any sooner would take time from the page.
  await sleep(QUIET_MS);
  const found = await page.waitForFunction(
    (name) => performance.getEntriesByName(name)[0]?.startTime,
    entry,
    { polling: 200 },
  );
  const ms = (await found.jsonValue()) as number;
  await page.close();
  return ms;
}

export async function measure(): Promise<Figure[]> {
  const webDir = await mkdtemp(join(tmpdir(), 'web-'));
  process.env.NODE_ENV = 'production';
  const built = await build(await viteConfig(true, { build: { outDir: webDir } }));
  await addBaselines(webDir);
  const app = new App();
  await app.start({ webDir });
  await panelOf(app);
  const browser = await launchBrowser();

  const page = await newPage(browser, PHONE);
  const scripts = await scriptsLoaded(page, async () => {
    await page.goto(`${app.url}/guest-donate`);
    await page.getByLabel('Amount (USD)').fill('7');
    await page.getByRole('button', { name: 'Tip $7.00' }).waitFor();
  });
  await page.close();
  const modules = (built as Rolldown.RolldownOutput).output.flatMap((file) =>
    file.type === 'chunk' && scripts.paths.includes(`/${file.fileName}`) ? file.moduleIds : [],
  );
  const unwanted = modules.filter((id) => UNWANTED.test(id));

  async function compare(rounds: number, baselinePath: string, entry: string) {
    const { subject, baseline } = await interleave(rounds, {
      baseline: () => timeMs(browser, app.url + baselinePath, entry),
      subject: () => timeMs(browser, `${app.url}/guest-donate`, entry),
    });
    return { subject: median(subject), baseline: median(baseline) };
  }
  const paint = await compare(PAINT_ROUNDS, '/static.html', 'first-contentful-paint');
  const usable = await compare(FORM_ROUNDS, '/react.html', 'usable');
  await browser.close();

  return [
    measured('Gzipped script until the form works', scripts.gzippedKb, 'kB', {
      target: { atMost: 150 },
    }),
    measured('Clerk, Stripe or admin modules in it', unwanted.length, '', {
      target: { atMost: 0 },
      detail: `of ${modules.length} modules ${unwanted.join(' ')}`,
    }),
    ratio('First meaningful paint, against a static page', paint, 'ms', { atMost: 1.25 }),
    ratio('Usable form, against a bare React page', usable, 'ms', { atMost: 2.5 }),
  ];
}
