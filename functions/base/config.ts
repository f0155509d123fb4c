function required(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`The environment variable ${name} is not set.`);
  return value;
}

function optional(name: string): string | undefined {
  return process.env[name] || undefined;
}

/**
 * What the host tells a function. Each is read when used, so a function is given only those that
 * its needs call for. The AWS SDK reads its own `AWS_ENDPOINT_URL_*` variables.
 */
export const config = {
  orgId: () => required('ORG_ID'),
  /** The origin that browsers use, with no slash at the end. */
  appUrl: () => required('APP_URL'),
  /** The CDN sends the secret itself as `x-origin-secret`. This is its SHA-256, in hex. */
  originSecretHash: () => required('ORIGIN_SECRET_SHA256'),
  /** The SSM path under which each of `secretNames` is stored. */
  secretsPath: () => required('SECRETS_PATH'),
  tableName: () => required('TABLE_NAME'),
  mediaBucket: () => required('MEDIA_BUCKET'),
  busName: () => required('BUS_NAME'),
  socketUrl: () => required('SOCKET_URL'),
  socketCallbackUrl: () => required('SOCKET_CALLBACK_URL'),
  ownerEmail: () => required('OWNER_EMAIL'),
  stripeMode: (): 'live' | 'test' => (required('STRIPE_MODE') === 'live' ? 'live' : 'test'),
  stripeApiUrl: () => optional('STRIPE_API_URL'),
  clerkPublishableKey: () => required('CLERK_PUBLISHABLE_KEY'),
  /** The instance's public key as PEM, which the deploy supplies so that no function must fetch it. */
  clerkJwtKey: () => optional('CLERK_JWT_KEY')?.replaceAll('\\n', '\n'),
  clerkKeysUrl: () => required('CLERK_JWKS_URL'),
  /** Names and addresses that a webhook may use though they are not public. None when deployed. */
  webhookOwnHosts: () => optional('WEBHOOK_OWN_HOSTS')?.split(',') ?? [],
  clerkApiUrl: () => optional('CLERK_API_URL'),
};

export const secretNames = [
  'stripe-secret-key',
  'stripe-webhook-secret',
  'clerk-secret-key',
] as const;

export type SecretName = (typeof secretNames)[number];
