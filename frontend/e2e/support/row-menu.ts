import { expect, type Page } from '@playwright/test';

/** Picks from a row's open menu. */
export async function pickFromMenu(page: Page, name: string): Promise<void> {
  // Until it is placed, the menu lies off screen. Scrolling to it then would flip it under the click.
  await expect(page.getByRole('menu')).toBeInViewport();
  const item = page.getByRole('menuitem', { name });
  await expect(async () => {
    await item.hover();
    await expect(item).toHaveAttribute('data-highlighted', { timeout: 1_000 });
  }).toPass();
  await item.click();
}
