import { chromium, type Browser, type Page } from '@playwright/test';
import playwrightConfig from '../../playwright.config';
import { buildWeb, webDirFor } from '../local/web-build';

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

export function launchBrowser(): Promise<Browser> {
  return chromium.launch(playwrightConfig.use?.launchOptions);
}

/** A page with empty caches and no cookies. */
export async function newPage(
  browser: Browser,
  options: Parameters<Browser['newPage']>[0],
): Promise<Page> {
  const page = await browser.newPage(options);
  // tsx wraps named functions in this helper, also those that are sent to the page.
  await page.addInitScript('globalThis.__name = (value) => value');
  return page;
}

/** The build that is deployed or, for pages that need a sign-in, the one with Clerk's stand-in. */
export async function builtWeb({ signsIn = false } = {}): Promise<string> {
  const webDir = webDirFor(!signsIn);
  await buildWeb(webDir, !signsIn);
  return webDir;
}
