import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { readFirstLocale } from '#functions/settings/first-locale';
import type { LocaleChanges } from '#shared/contracts/locale';
import type { VendorKeys } from './environment';
import type { HostOptions } from './parts';
import { StartError } from './start-error';

type Variables = Record<string, string | undefined>;

type Settings = HostOptions & { locale: LocaleChanges };

function vendorKeys(text: (name: string) => string | undefined): VendorKeys {
  const key = (name: string, shape: RegExp, start: string): string | undefined => {
    const value = text(name);
    if (value === undefined || shape.test(value)) return value;
    throw new StartError(`${name} must start with ${start}. Leave it empty to use the stand-in.`);
  };
  const stripeKey = key('STRIPE_SECRET_KEY', /^[sr]k_(test|live)_/, 'sk_test_ or sk_live_');
  const publishableKey = key('CLERK_PUBLISHABLE_KEY', /^pk_(test|live)_/, 'pk_test_ or pk_live_');
  const secretKey = key('CLERK_SECRET_KEY', /^sk_(test|live)_/, 'sk_test_ or sk_live_');
  if (!publishableKey !== !secretKey) {
    throw new StartError('Set both CLERK_PUBLISHABLE_KEY and CLERK_SECRET_KEY, or neither.');
  }
  if (secretKey && !text('OWNER_EMAIL')) {
    throw new StartError('With Clerk keys, set OWNER_EMAIL to the address you will sign in with.');
  }
  // With no secret no webhook verifies, and the return page and the sweep settle orders.
  const webhookSecret = text('STRIPE_WEBHOOK_SECRET') ?? `whsec_${randomUUID()}`;
  return {
    ...(stripeKey && { stripe: { secretKey: stripeKey, webhookSecret } }),
    ...(publishableKey &&
      secretKey && { clerk: { publishableKey, secretKey, jwtKey: text('CLERK_JWT_KEY') } }),
  };
}

export function parseSettings(variables: Variables): Settings {
  const text = (name: string): string | undefined => variables[name]?.trim() || undefined;
  const integer = (name: string, fallback: number, min: number, max: number): number => {
    const value = Number(text(name) ?? fallback);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new StartError(
      `${name} must be a whole number from ${min} to ${max}, not "${text(name)}".`,
    );
  };
  const dynamodbEndpoint = text('DYNAMODB_ENDPOINT');
  if (dynamodbEndpoint && !/^https?:\/\//.test(dynamodbEndpoint)) {
    throw new StartError('DYNAMODB_ENDPOINT must be an address, such as http://127.0.0.1:5000.');
  }
  const { wanted: locale, problems } = readFirstLocale(variables);
  if (problems.length > 0) throw new StartError(problems.join('\n'));
  return {
    locale,
    port: integer('PORT', 3000, 0, 65_535),
    dataDir: resolve(text('DATA_DIR') ?? '.data'),
    streamPollMs: integer('STREAM_POLL_MS', 50, 1, 60_000),
    dynamodbEndpoint,
    ownerEmail: text('OWNER_EMAIL'),
    keys: vendorKeys(text),
  };
}

/** From the environment, and then from `.env` in the working folder. */
export function readSettings(): Settings {
  if (existsSync('.env')) process.loadEnvFile('.env');
  return parseSettings(process.env);
}
