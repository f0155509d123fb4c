import type { Locator, Page } from '@playwright/test';
import { expect, signIn, type App, type Person } from './fixtures';

type Picked = Parameters<Locator['setInputFiles']>[0];

export const mediaFile = (name: string): string => `test/fixtures/media/${name}`;

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });

export const region = (page: Page, name: string): Locator =>
  page.getByRole('region', { name, exact: true });

/** Opens a tab as the owner, with the set-up checklist hidden. */
export async function openTab(page: Page, app: App, tab: string): Promise<Person> {
  const owner = await app.owner();
  await owner.api('PATCH /api/admin/set-up', { body: { dismissed: true } });
  await signIn(page, owner);
  await page.goto(`/admin/dashboard?tab=${tab}`);
  return owner;
}

export async function chooseFile(
  page: Page,
  buttonName: string,
  file: Picked,
  within: Page | Locator = page,
): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await button(within, buttonName).click();
  await (await chooser).setFiles(file);
}

/** Waits for a toast and closes it, so that it covers nothing and matches no later check. */
export async function expectToast(page: Page, text: string): Promise<void> {
  const toast = page.locator('[data-scope=toast][data-part=root][data-state=open]', {
    hasText: text,
  });
  await expect(toast).toHaveCount(1);
  await toast.evaluateAll((found) => found[0]?.querySelector('button')?.click());
  await expect(toast).toHaveCount(0);
}

/** Answers a call as a broken server would, until the returned function is called. */
export async function breakCall(
  page: Page,
  call: string,
  status = 500,
): Promise<() => Promise<void>> {
  const [method, path] = call.split(' ');
  const pattern = `**${path}`;
  await page.route(pattern, (route) =>
    route.request().method() === method ? route.fulfill({ status, json: {} }) : route.fallback(),
  );
  return () => page.unroute(pattern);
}
