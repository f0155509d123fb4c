import { createPublicKey } from 'node:crypto';
import * as z from 'zod';
import { readFirstLocale } from '#functions/settings/first-locale';
import { clerkOriginOf } from '../aws/clerk-instance';
import { CLOUDFRONT_REGION } from '../aws/stage';
import { Refusal } from './refusal';

function isPublicKey(pem: string): boolean {
  try {
    return (
      pem.includes('BEGIN PUBLIC KEY') &&
      !pem.includes('PRIVATE') &&
      Boolean(createPublicKey(pem.replaceAll('\\n', '\n')))
    );
  } catch {
    return false;
  }
}

const text = z.string();
const lowerCase = text.toLowerCase();

/** Each setting of a stage, and what it must be. No message repeats a value: it may be a secret. */
const fields = {
  STAGE: [
    lowerCase.regex(/^[a-z][a-z0-9]{0,11}$/).default('prod'),
    'up to 12 letters and digits, starting with a letter',
  ],
  AWS_REGION: [lowerCase.regex(/^[a-z]{2}-[a-z]+-\d$/), 'an AWS region, such as us-east-1'],
  OWNER_EMAIL: [lowerCase.pipe(z.email()), 'the email address that the first owner signs in with'],
  STRIPE_SECRET_KEY: [
    text.regex(/^[sr]k_(test|live)_\w+$/),
    'a Stripe secret or restricted key (sk_test_…, sk_live_…, rk_…)',
  ],
  CLERK_PUBLISHABLE_KEY: [
    text.refine(clerkOriginOf),
    'a whole Clerk publishable key (pk_test_…, pk_live_…)',
  ],
  CLERK_SECRET_KEY: [
    text.regex(/^sk_(test|live)_\w+$/),
    'a Clerk secret key (sk_test_…, sk_live_…)',
  ],
  CLERK_JWT_KEY: [text.refine(isPublicKey).optional(), "Clerk's JWKS public key, in PEM form"],
  DOMAIN: [
    lowerCase
      .overwrite((typed) => typed.replace(/^https?:\/\/|[./]$/g, ''))
      .regex(z.regexes.domain)
      .optional(),
    'a host name, such as tips.example.com',
  ],
  HOSTED_ZONE_ID: [
    text
      .toUpperCase()
      .regex(/^Z[A-Z0-9]+$/)
      .optional(),
    'the id of a Route 53 hosted zone, which starts with Z',
  ],
  CERTIFICATE_ARN: [
    text
      .regex(new RegExp(`^arn:aws:acm:${CLOUDFRONT_REGION}:\\d{12}:certificate/[\\w-]+$`))
      .optional(),
    `the ARN of an ACM certificate in ${CLOUDFRONT_REGION}, the only region that CloudFront takes one from`,
  ],
  WAF: [z.stringbool().default(false), 'true or false'],
  MONTHLY_BUDGET_USD: [
    text
      .regex(/^\$?[1-9]\d{0,5}$/)
      .transform((typed) => Number(typed.replace('$', '')))
      .optional(),
    'a whole number of dollars, such as 20',
  ],
  RESTORED_TABLE_NAME: [text.regex(/^[\w.-]{3,255}$/).optional(), "a DynamoDB table's name"],
} as const;

export type SettingName = keyof typeof fields;
export type Settings = { [N in SettingName]: z.output<(typeof fields)[N][0]> };
export const settingNames = Object.keys(fields) as SettingName[];

/** Enough to find a deployed stage. */
export type StageAddress = Pick<Settings, 'STAGE' | 'AWS_REGION'>;

export function modeOf(key: string): 'live' | 'test' {
  return /^\w\w_live_/.test(key) ? 'live' : 'test';
}

interface Reading {
  /** Only those that are right. */
  settings: Partial<Settings>;
  missing: string[];
  wrong: string[];
}

function readFields(env: NodeJS.ProcessEnv, names: SettingName[]): Reading {
  const reading: Reading = { settings: {}, missing: [], wrong: [] };
  for (const name of names) {
    const [schema, expected] = fields[name];
    const typed = env[name]?.trim() || undefined;
    const parsed = schema.safeParse(typed);
    if (parsed.success) Object.assign(reading.settings, { [name]: parsed.data });
    else if (typed) reading.wrong.push(`${name} must be ${expected}.`);
    else reading.missing.push(`${name} is not set. It is ${expected}.`);
  }
  return reading;
}

/** One setting as it is best written, or what is wrong with it. */
export function readSetting(
  name: SettingName,
  typed: string,
): { value: string } | { problem: string } {
  const [schema, expected] = fields[name];
  const { success, data = '' } = schema.safeParse(typed || undefined);
  return success ? { value: String(data) } : { problem: `${name} must be ${expected}.` };
}

/** Settings that are each right, but do not fit together. */
function conflicts(settings: Partial<Settings>, env: NodeJS.ProcessEnv): string[] {
  const isSet = (name: SettingName) => Boolean(env[name]?.trim());
  const [stripe, clerk, clerkSecret] = [
    settings.STRIPE_SECRET_KEY,
    settings.CLERK_PUBLISHABLE_KEY,
    settings.CLERK_SECRET_KEY,
  ].map((key) => key && modeOf(key));
  const canServeDomain = isSet('HOSTED_ZONE_ID') || isSet('CERTIFICATE_ARN');

  return [
    clerk &&
      clerkSecret &&
      clerk !== clerkSecret &&
      `CLERK_PUBLISHABLE_KEY is a ${clerk} key and CLERK_SECRET_KEY a ${clerkSecret} key. Take both from one Clerk instance.`,
    stripe === 'live' &&
      clerk === 'test' &&
      'STRIPE_SECRET_KEY is live, but the Clerk keys are for development. Those users cannot be moved to production, so the stars that they buy would be stranded.',
    clerk === 'live' &&
      !isSet('DOMAIN') &&
      'DOMAIN is not set. A production Clerk instance works only on your own domain.',
    isSet('DOMAIN') &&
      !canServeDomain &&
      'DOMAIN needs HOSTED_ZONE_ID if its DNS is in Route 53, or else CERTIFICATE_ARN.',
    !isSet('DOMAIN') && canServeDomain && 'HOSTED_ZONE_ID and CERTIFICATE_ARN need DOMAIN.',
  ].filter((conflict): conflict is string => Boolean(conflict));
}

function refuseAny(problems: string[]): void {
  if (problems.length > 0) {
    throw Refusal.listing('Mend these settings (.env.example explains each):', problems);
  }
}

/** The settings for a deploy. Refuses with every problem at once. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const { settings, missing, wrong } = readFields(env, settingNames);
  refuseAny([...missing, ...wrong, ...readFirstLocale(env).problems, ...conflicts(settings, env)]);
  return settings as Settings;
}

const examples = {
  AWS_REGION: CLOUDFRONT_REGION,
  OWNER_EMAIL: 'owner@example.com',
  STRIPE_SECRET_KEY: 'sk_test_example',
  CLERK_PUBLISHABLE_KEY: `pk_test_${btoa('clerk.example.com$')}`,
  CLERK_SECRET_KEY: 'sk_test_example',
};

/** The settings for a dry run, which needs no account: an example stands in for each missing one. */
export function readDryRunSettings(env: NodeJS.ProcessEnv): {
  settings: Settings;
  missing: string[];
} {
  const { settings, missing, wrong } = readFields(env, settingNames);
  const problems = [...wrong, ...readFirstLocale(env).problems, ...conflicts(settings, env)];
  if (problems.length > 0) refuseAny([...missing, ...problems]);
  return { settings: { ...examples, ...settings } as Settings, missing };
}

export function readStageAddress(env: NodeJS.ProcessEnv): StageAddress {
  const { settings, missing, wrong } = readFields(env, ['STAGE', 'AWS_REGION']);
  refuseAny([...missing, ...wrong]);
  return settings as StageAddress;
}
