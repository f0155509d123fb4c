import type { Page } from '@playwright/test';
import { expect, expectAccessible, setTheme, type App } from './fixtures';

const PHONE = { width: 360, height: 740 };

/** On a phone, a toast from an earlier step would lie over a dialog's Close button. */
async function dismissToasts(page: Page): Promise<void> {
  const buttons = page.locator('[data-scope=toast][data-part=close-trigger]');
  await buttons.evaluateAll((all: HTMLElement[]) => all.forEach((button) => button.click()));
  await expect(buttons).toHaveCount(0);
}

/**
 * Checks a signed-in page as it is, then in the other theme on a phone. The new theme arrives by
 * socket, so an open dialog stays open. The page gets its size back and keeps that theme.
 */
export async function expectAccessibleInBothLooks(page: Page, app: App): Promise<void> {
  const size = page.viewportSize() ?? PHONE;
  const isDark = () => page.evaluate(() => document.documentElement.classList.contains('dark'));
  const wasDark = await isDark();
  await expectAccessible(page);

  await setTheme(app, wasDark ? 'light' : 'dark');
  await expect.poll(isDark).toBe(!wasDark);
  await page.setViewportSize(PHONE);
  await dismissToasts(page);
  await expectAccessible(page);
  await page.setViewportSize(size);
}
