import type { Page, Route } from '@playwright/test';
import { userJson, type Account } from '../../../infra/local/clerk/accounts';
import { inPackage } from '../../../infra/local/web-build';
import type { App } from '../../../test/app';

/** A reserved name. Playwright answers for it inside the browser, so nothing is looked up. */
const HOST = 'clerk.ovation.test';

export const PUBLISHABLE_KEY = `pk_live_${btoa(`${HOST}$`)}`;
export const CLERK_SCRIPTS = `https://${HOST}/npm/**`;
export const EMAILED_CODE = '424242';

const emailOnly = {
  enabled: true,
  required: true,
  used_for_first_factor: true,
  first_factors: ['email_code'],
  verifications: ['email_code'],
  verify_at_sign_up: true,
};

/** An instance that signs people in by a code sent to their email, and asks for no name. */
function environment(appUrl: string): object {
  return {
    auth_config: { single_session_mode: true },
    display_config: {
      instance_environment_type: 'production',
      application_name: 'Ovation',
      preferred_sign_in_strategy: 'otp',
      home_url: appUrl,
    },
    user_settings: {
      attributes: { email_address: emailOnly },
      sign_up: { mode: 'public', progressive: true, captcha_enabled: false },
    },
  };
}

/** The calls that clerk-js makes to sign one account in, in the shapes of @clerk/shared's types. */
function frontendApi(app: App, account: Account) {
  const now = Date.now();
  const token = () => ({ object: 'token', jwt: app.host.clerk.token(account.id) });
  const session = () => ({
    object: 'session',
    id: account.id.replace('user_', 'sess_'),
    status: 'active',
    expire_at: now + 86_400_000,
    user: userJson(account),
    public_user_data: { identifier: account.email },
    last_active_token: token(),
    created_at: now,
    updated_at: now,
  });
  const signIn = {
    object: 'sign_in_attempt',
    id: 'sia_1',
    status: 'needs_identifier',
    identifier: account.email,
    supported_first_factors: [
      { strategy: 'email_code', safe_identifier: account.email, email_address_id: 'idn_1' },
    ],
  };
  const client = () => ({
    object: 'client',
    id: 'client_1',
    sign_in: signIn.status === 'needs_first_factor' ? signIn : null,
    sessions: signIn.status === 'complete' ? [session()] : [],
    last_active_session_id: signIn.status === 'complete' ? session().id : null,
    created_at: now,
    updated_at: Date.now(),
  });
  const step = (changes: object) => ({
    response: Object.assign(signIn, changes),
    client: client(),
  });
  const refuse = (code: string, message: string, param_name: string) => ({
    errors: [{ code, message, long_message: message, meta: { param_name } }],
  });
  const verification = (status: string) => ({
    first_factor_verification: { status, strategy: 'email_code' },
  });

  const calls: Record<string, (form: URLSearchParams) => object> = {
    environment: () => environment(app.url),
    client: () => ({ response: client(), client: null }),
    sign_ins: (form) =>
      form.get('identifier') === account.email
        ? step({ status: 'needs_first_factor' })
        : refuse('form_identifier_not_found', "Couldn't find your account.", 'identifier'),
    prepare_first_factor: () => step(verification('unverified')),
    attempt_first_factor: (form) =>
      form.get('code') === EMAILED_CODE
        ? step({
            ...verification('verified'),
            status: 'complete',
            created_session_id: session().id,
          })
        : refuse('form_code_incorrect', 'Incorrect code', 'code'),
    touch: () => ({ response: session(), client: client() }),
    tokens: token,
  };
  return calls;
}

/** Plays Clerk's Frontend API for a page, with Clerk's own scripts from node_modules. */
export async function mockFrontendApi(page: Page, app: App, account: Account): Promise<void> {
  const calls = frontendApi(app, account);
  const headers = {
    'access-control-allow-origin': app.url,
    'access-control-allow-credentials': 'true',
  };
  await page.route(`https://${HOST}/**`, (route: Route) => {
    const { pathname } = new URL(route.request().url());
    const [, name, file] = /^\/npm\/(@clerk\/[\w-]+)@[\w.]+\/(dist\/.+)$/.exec(pathname) ?? [];
    if (name) return route.fulfill({ headers, path: inPackage(`node_modules/${name}/${file}`) });

    const call = calls[pathname.split('/').at(-1) ?? ''];
    if (!call) return route.fulfill({ headers, status: 501, body: `No ${pathname} here.` });
    const json = call(new URLSearchParams(route.request().postData() ?? ''));
    return route.fulfill({ headers, status: 'errors' in json ? 422 : 200, json });
  });
}
