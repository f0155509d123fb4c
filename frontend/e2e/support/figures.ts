import type { Locator, Page } from '@playwright/test';

/** The value beside or below the label that starts with this text. */
export function figure(within: Page | Locator, label: string): Locator {
  return within.locator('dt', { hasText: new RegExp(`^${label}`) }).locator('+ dd');
}
