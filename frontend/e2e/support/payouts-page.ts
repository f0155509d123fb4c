import type { Locator, Page } from '@playwright/test';
import { signIn, type Person } from './fixtures';
import { pickFromMenu } from './row-menu';

export async function openPayouts(page: Page, admin: Person): Promise<void> {
  await signIn(page, admin);
  await page.goto('/admin/payouts');
}

export function dueRow(page: Page, name: string): Locator {
  return page.getByRole('table', { name: 'Payouts due' }).getByRole('row', { name });
}

export async function chooseForGuest(page: Page, name: string, action: string): Promise<void> {
  await page.getByRole('button', { name: `More actions for ${name}` }).click();
  await pickFromMenu(page, action);
}

/** Does what coming back to the tab does, so that a test need not wait for the next poll. */
export async function returnToTab(page: Page): Promise<void> {
  await page.evaluate(() => window.dispatchEvent(new Event('visibilitychange')));
}
