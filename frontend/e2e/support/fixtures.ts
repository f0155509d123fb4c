import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import type { BrowserContextOptions } from '@playwright/test';
import { defaultDarkTheme, defaultTheme } from '#shared/defaults';
import type { HostOptions } from '../../../infra/local/host';
import { webDirFor } from '../../../infra/local/web-build';
import { App, type Person } from '../../../test/app';
import { ConsoleWatch } from './console-watch';

export { expectAccessible } from './accessibility';
export { signIn } from './sign-in';
export { expect, type App, type Person };

interface TestFixtures {
  /** The worker's host, emptied. */
  app: App;
  /** A page in a browser of its own: another person, a phone or OBS. */
  newPage(options?: BrowserContextOptions): Promise<Page>;
  /** Lets matching console errors through, for a test that breaks something on purpose. */
  allowConsole(...expressions: RegExp[]): void;
  consoleWatch: ConsoleWatch;
}

interface WorkerFixtures {
  hostOptions: Partial<HostOptions>;
  runningApp: App;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  hostOptions: [{}, { scope: 'worker', option: true }],
  runningApp: [
    async ({ hostOptions }, use) => {
      const app = new App();
      await app.start({ webDir: webDirFor(false), ...hostOptions });
      await use(app);
      await app.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  app: async ({ runningApp }, use) => {
    await runningApp.reset();
    await use(runningApp);
  },
  baseURL: ({ app }, use) => use(app.url),

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  consoleWatch: async ({}, use) => {
    const watch = new ConsoleWatch();
    await use(watch);
    expect(watch.unexpected(), 'errors in the browser console').toEqual([]);
  },
  allowConsole: ({ consoleWatch }, use) => use((...allowed) => consoleWatch.allow(...allowed)),
  context: async ({ context, consoleWatch }, use) => {
    consoleWatch.watch(context);
    await use(context);
  },
  newPage: async ({ browser, baseURL, consoleWatch }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      consoleWatch.watch(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Saves one of the two default themes. */
export async function setTheme(app: App, mode: 'light' | 'dark'): Promise<void> {
  const theme = mode === 'dark' ? defaultDarkTheme : defaultTheme;
  await (await app.owner()).api('POST /api/theme', { body: theme });
  await app.idle();
  app.host.cdn.cache.clear();
}
