import type { Page } from '@playwright/test';
import type { Person } from '../../../test/app';

/** Signs the page's browser in without the form. Call it before `goto`. */
export async function signIn(page: Page, { id, email, name }: Person): Promise<void> {
  const cookies = {
    __local_session: encodeURIComponent(JSON.stringify({ id, email, name })),
    __client_uat: String(Math.floor(Date.now() / 1000)),
  };
  const scope = { domain: '127.0.0.1', path: '/' };
  await page
    .context()
    .addCookies(Object.entries(cookies).map(([name, value]) => ({ name, value, ...scope })));
}
