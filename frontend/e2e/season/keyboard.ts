import type { Locator, Page } from '@playwright/test';
import { button } from '../support/admin-dashboard';
import { expect } from '../support/fixtures';

const MOST_TABS = 40;

/** Presses Tab until this has the focus. */
async function tabTo(target: Locator): Promise<void> {
  const { keyboard } = target.page();
  // Finding an element by its role is slow, so it is found again only if the page replaced it.
  let element = await target.elementHandle();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    const [hasFocus, isOnPage] = await element.evaluate((found) => [
      found === document.activeElement,
      found.isConnected,
    ]);
    if (hasFocus) return;
    if (isOnPage) await keyboard.press('Tab');
    else element = await target.elementHandle();
  }
  throw new Error(`${MOST_TABS} presses of Tab did not reach ${target}.`);
}

export async function pressKeyOn(target: Locator, key = 'Enter'): Promise<void> {
  await tabTo(target);
  await target.page().keyboard.press(key);
}

export const pressByKey = (within: Page | Locator, name: string) =>
  pressKeyOn(button(within, name));

export const followByKey = (within: Page | Locator, name: string) =>
  pressKeyOn(within.getByRole('link', { name, exact: true }));

/** Picks from a menu that has just been opened by key. */
export async function pickByKey(page: Page, name: string): Promise<void> {
  await expect(page.getByRole('menu')).toBeFocused();
  const highlighted = page.locator('[role=menuitem][data-highlighted]');
  const names = await page.getByRole('menuitem').allInnerTexts();
  for (const passed of names.slice(0, names.indexOf(name))) {
    await expect(highlighted).toHaveText(passed);
    await page.keyboard.press('ArrowDown');
  }
  await expect(highlighted).toHaveText(name);
  await page.keyboard.press('Enter');
}

/** Types over what the field holds. */
export async function typeInto(page: Page, label: string, text: string): Promise<void> {
  await pressKeyOn(page.getByLabel(label), 'ControlOrMeta+a');
  await page.keyboard.insertText(text);
}
