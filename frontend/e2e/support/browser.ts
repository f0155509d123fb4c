import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import which from 'which';

const commands = [
  // The full browser draws a window's toolbars for every test, even when it is headless.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

const usualPlaces = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The browser named by CHROMIUM_PATH, else Chromium or Chrome on PATH, else Playwright's own. */
export function findBrowser(): string | undefined {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROMIUM_PATH names no file: ${named}`);
  if (named) return named;
  const onPath = commands.flatMap((command) => which.sync(command, { nothrow: true }) ?? []);
  return [...onPath, ...usualPlaces, chromium.executablePath()].find(existsSync);
}
