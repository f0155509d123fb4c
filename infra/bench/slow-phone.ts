import type { Browser } from '@playwright/test';
import { build as bundle } from 'esbuild';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build, type Rolldown } from 'vite';
import { signIn } from '../../frontend/e2e/support/sign-in';
import type { Person } from '../../test/app';
import { inPackage, viteConfig } from '../local/web-build';
import { newPage, PHONE } from './browser';

const QUIET_MS = 400;
/** Lighthouse's slow 4G: 150 ms, 1.6 Mbit/s down and 750 kbit/s up. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 2e5, uploadThroughput: 93_750 };

const bareReact = `
  import { createRoot } from 'react-dom/client';
  createRoot(document.getElementById('root')).render(<form><input /><button>Tip</button></form>);`;

function pageOf(body: string): string {
  const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">';
  return `<!doctype html><html lang="en"><head>${head}</head><body>${body}</body></html>`;
}

/** Adds `/static.html`, a heading, and `/react.html`, a form drawn by React alone. */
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

function markWhenUsable(selector: string): void {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    // A task queued from a frame's callback runs once that frame is painted.
    requestAnimationFrame(() => setTimeout(() => performance.mark('usable')));
  });
  observer.observe(document, { childList: true, subtree: true });
}

/**
 * A production build with the baselines beside it, in a folder of its own. Pages that need a
 * sign-in get Clerk's stand-in.
 */
export async function buildWithBaselines({ signsIn = false } = {}): Promise<{
  webDir: string;
  files: Rolldown.RolldownOutput['output'];
}> {
  const webDir = await mkdtemp(join(tmpdir(), 'web-'));
  process.env.NODE_ENV = 'production';
  const built = await build(await viteConfig(!signsIn, { build: { outDir: webDir } }));
  await addBaselines(webDir);
  return { webDir, files: (built as Rolldown.RolldownOutput).output };
}

interface Visit {
  url: string;
  /** The page is usable once it has painted an element that matches this. */
  usableWith?: string;
  person?: Person;
}

/** When this performance entry came, on a slow phone with empty caches. */
export async function timeMs(
  browser: Browser,
  entry: 'first-contentful-paint' | 'usable',
  { url, usableWith = 'form button', person }: Visit,
): Promise<number> {
  const page = await newPage(browser, PHONE);
  if (person) await signIn(page, person);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(markWhenUsable, usableWith);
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
