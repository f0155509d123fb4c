import type { Page } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { sum } from './statistics';

/** Every script and message catalog that the page has loaded by the time that `open` resolves and the network rests. */
export async function scriptsLoaded(
  page: Page,
  open: () => Promise<unknown>,
): Promise<{ paths: string[]; gzippedKb: number }> {
  const bodies = new Map<string, Promise<Buffer>>();
  page.on('response', (response) => {
    const isCatalog = /\/assets\/.*\.json$/.test(response.url());
    if (response.request().resourceType() !== 'script' && !isCatalog) return;
    bodies.set(new URL(response.url()).pathname, response.body());
  });
  await open();
  await page.waitForLoadState('networkidle');
  const sizes = (await Promise.all(bodies.values())).map((body) => gzipSync(body).length);
  return { paths: [...bodies.keys()], gzippedKb: sum(sizes) / 1000 };
}
