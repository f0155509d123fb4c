import type { Locator, Page } from '@playwright/test';
import { button } from '../support/admin-dashboard';
import { expect } from '../support/fixtures';

export const press = (within: Page | Locator, name: string) => button(within, name).click();

export const follow = (within: Page | Locator, name: string) =>
  within.getByRole('link', { name, exact: true }).click();

/** Goes to a page as staff do: by its part of the work, and then its name. */
export async function goTo(page: Page, section: string, name: string): Promise<void> {
  const nav = page.getByRole('navigation', { name: 'Staff' });
  if (!(await nav.getByRole('link', { name, exact: true }).isVisible())) await follow(nav, section);
  await follow(nav, name);
  await expect(page.getByRole('heading', { level: 1 })).toContainText(name);
}

export async function endShow(page: Page): Promise<void> {
  await goTo(page, 'Prepare', 'Shows');
  await press(page, 'End Show');
  await press(page.getByRole('alertdialog'), 'End Show');
  await expect(button(page, 'End Show')).toHaveCount(0);
}
