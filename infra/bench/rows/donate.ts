import type { Browser } from '@playwright/test';
import { build as bundle } from 'esbuild';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { App } from '../../../test/app';
import { inPackage, viteConfig } from '../../local/web-build';
import { panelOf } from '../audience';
import { launchBrowser, newPage, PHONE } from '../browser';
import { measured, ratio, type Figure } from '../figure';
import { scriptsLoaded } from '../scripts-loaded';
import { interleave, median } from '../statistics';

const ROUNDS = 7;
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

/** When each of these performance entries came, on a slow phone that has never seen the site. */
async function timesMs(browser: Browser, url: string, entries: string[]): Promise<number[]> {
  const page = await newPage(browser, PHONE);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(watchForForm, FORM);
  await page.goto(url);
  const found = await page.waitForFunction(
    (names) => {
      const times = names.flatMap((name) => performance.getEntriesByName(name)[0]?.startTime ?? []);
      return times.length === names.length && times;
    },
    entries,
    { polling: 200 },
  );
  const times = (await found.jsonValue()) as number[];
  await page.close();
  return times;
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

  const [paint, usable] = ['first-contentful-paint', 'usable'] as const;
  const samples = await interleave(ROUNDS, {
    still: () => timesMs(browser, `${app.url}/static.html`, [paint]),
    donate: () => timesMs(browser, `${app.url}/guest-donate`, [paint, usable]),
    react: () => timesMs(browser, `${app.url}/react.html`, [usable]),
  });
  await browser.close();
  const middle = (rounds: number[][], entry = 0): number =>
    median(rounds.map((times) => times[entry] ?? NaN));

  return [
    measured('Gzipped script until the form works', scripts.gzippedKb, 'kB', {
      target: { atMost: 150 },
    }),
    measured('Clerk, Stripe or admin modules in it', unwanted.length, '', {
      target: { atMost: 0 },
      detail: `of ${modules.length} modules ${unwanted.join(' ')}`,
    }),
    ratio(
      'First meaningful paint, against a static page',
      { subject: middle(samples.donate), baseline: middle(samples.still) },
      'ms',
      { atMost: 1.25 },
    ),
    ratio(
      'Usable form, against a bare React page',
      { subject: middle(samples.donate, 1), baseline: middle(samples.react) },
      'ms',
      { atMost: 2.5 },
    ),
  ];
}
