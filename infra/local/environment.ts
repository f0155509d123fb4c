import { createHash } from 'node:crypto';
import { devNull } from 'node:os';
import type { SecretName } from '#functions/base/config';
import { clerkKeysUrlOf } from '../aws/clerk-instance';

export const names = {
  org: 'local',
  table: 'ovation',
  bucket: 'ovation-media',
  bus: 'ovation',
  secretsPath: '/ovation/local',
  socketPath: '/socket',
};

/** These open nothing but the stand-ins. s3rver knows only this key pair. */
export const dummyAccount = {
  region: 'us-east-1',
  credentials: { accessKeyId: 'S3RVER', secretAccessKey: 'S3RVER' },
};

export const standInSecrets: Record<SecretName, string> = {
  'stripe-secret-key': 'sk_test_standin',
  'stripe-webhook-secret': 'whsec_standin',
  'clerk-secret-key': 'sk_test_clerkstandin',
};

export const DEMO_OWNER_EMAIL = 'owner@example.com';

/** Keys for the real vendors. A vendor that has none is played by its stand-in. */
export interface VendorKeys {
  stripe?: { secretKey: string; webhookSecret: string };
  clerk?: { publishableKey: string; secretKey: string; jwtKey?: string };
}

export function secretsFor({ stripe, clerk }: VendorKeys): Record<SecretName, string> {
  return {
    'stripe-secret-key': stripe?.secretKey ?? standInSecrets['stripe-secret-key'],
    'stripe-webhook-secret': stripe?.webhookSecret ?? standInSecrets['stripe-webhook-secret'],
    'clerk-secret-key': clerk?.secretKey ?? standInSecrets['clerk-secret-key'],
  };
}

/** Enough to reach the table, and no account of the user's. */
export function tableEnvironment(endpoint: string, tableName: string): Record<string, string> {
  return {
    AWS_REGION: dummyAccount.region,
    AWS_ACCESS_KEY_ID: dummyAccount.credentials.accessKeyId,
    AWS_SECRET_ACCESS_KEY: dummyAccount.credentials.secretAccessKey,
    AWS_CONFIG_FILE: devNull,
    AWS_SHARED_CREDENTIALS_FILE: devNull,
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
    AWS_ENDPOINT_URL_DYNAMODB: endpoint,
    ORG_ID: names.org,
    TABLE_NAME: tableName,
  };
}

interface Facts extends VendorKeys {
  appUrl: string;
  servicesUrl: string;
  tableName: string;
  originSecret: string;
  ownerEmail: string;
  standInJwtKey: string;
  standInPublishableKey?: string;
}

/** Every variable that any function reads. An empty one counts as unset. */
export function functionEnvironment(facts: Facts): Record<string, string> {
  const { appUrl, servicesUrl, stripe, clerk } = facts;
  return {
    ...tableEnvironment(servicesUrl, facts.tableName),
    // The catch-all takes a call to any other AWS service to a refusal, not to AWS.
    AWS_ENDPOINT_URL: servicesUrl,
    AWS_ENDPOINT_URL_SSM: servicesUrl,
    AWS_ENDPOINT_URL_EVENTBRIDGE: servicesUrl,
    AWS_ENDPOINT_URL_POLLY: servicesUrl,
    // Presigned addresses are for browsers, which reach only the app's port.
    AWS_ENDPOINT_URL_S3: appUrl,
    APP_URL: appUrl,
    ORIGIN_SECRET_SHA256: createHash('sha256').update(facts.originSecret).digest('hex'),
    SECRETS_PATH: names.secretsPath,
    MEDIA_BUCKET: names.bucket,
    BUS_NAME: names.bus,
    SOCKET_URL: appUrl.replace('http', 'ws') + names.socketPath,
    SOCKET_CALLBACK_URL: `${servicesUrl}/local`,
    WEBHOOK_OWN_HOSTS: 'localhost,127.0.0.1,::1',
    OWNER_EMAIL: facts.ownerEmail,
    STRIPE_MODE: stripe?.secretKey.includes('_live_') ? 'live' : 'test',
    STRIPE_API_URL: stripe ? '' : servicesUrl,
    CLERK_PUBLISHABLE_KEY:
      clerk?.publishableKey ?? facts.standInPublishableKey ?? 'pk_test_standin',
    CLERK_JWT_KEY: clerk ? (clerk.jwtKey ?? '') : facts.standInJwtKey,
    CLERK_JWKS_URL: clerk
      ? clerkKeysUrlOf(clerk.publishableKey)
      : `${servicesUrl}/clerk/.well-known/jwks.json`,
    CLERK_API_URL: clerk ? '' : `${servicesUrl}/clerk`,
    CLERK_TELEMETRY_DISABLED: '1',
  };
}
