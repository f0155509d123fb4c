import { config } from '#functions/base/config';
import { paymentRoutes } from '#shared/contracts/payments';
import { stripeEventTypes } from '#shared/contracts/triggers';
import Stripe from 'stripe';
import type { DeployedStage } from './deployed-stage';
import { sha256 } from './sha256';

export function stripeClient(secretKey: string): Stripe {
  const apiUrl = config.stripeApiUrl();
  const url = apiUrl ? new URL(apiUrl) : undefined;
  return new Stripe(secretKey, {
    timeout: 15_000,
    telemetry: false,
    ...(url && {
      host: url.hostname,
      port: url.port,
      protocol: url.protocol === 'http:' ? 'http' : 'https',
    }),
  });
}

/** Stripe's own messages quote part of the key, so they are not passed on. */
export async function stripeKeyProblem(secretKey: string): Promise<string | undefined> {
  try {
    await stripeClient(secretKey).webhookEndpoints.list({ limit: 1 });
    return undefined;
  } catch (error) {
    if (error instanceof Stripe.errors.StripeAuthenticationError) {
      return "Stripe does not accept STRIPE_SECRET_KEY. Copy it again from Stripe's API keys page.";
    }
    if (error instanceof Stripe.errors.StripePermissionError) {
      return 'STRIPE_SECRET_KEY may not manage webhook endpoints. docs/deploying.md lists what a restricted key needs.';
    }
    return 'Stripe did not answer. Check your connection and try again.';
  }
}

export function webhookUrl(appUrl: string): string {
  return appUrl + paymentRoutes.receiveStripeWebhook.path;
}

const ownerMark = ({ accountId, region, name }: DeployedStage) => `${accountId}/${region}/${name}`;

/** Stripe shows a signing secret only once. This, in the endpoint's metadata, tells whose it is. */
const fingerprint = (secret: string) => sha256(secret).slice(0, 16);

interface Endpoints {
  /** The one whose signing secret the stage holds. */
  current?: Stripe.WebhookEndpoint;
  /** Others that were made for this stage. */
  stale: Stripe.WebhookEndpoint[];
}

export async function findEndpoints(stripe: Stripe, stage: DeployedStage): Promise<Endpoints> {
  const secret = await stage.read('stripe-webhook-secret');
  const all = await stripe.webhookEndpoints
    .list({ limit: 100 })
    .autoPagingToArray({ limit: 1_000 });
  const own = all.filter(({ metadata }) => metadata.ovation_stage === ownerMark(stage));
  const current = own.find(
    ({ metadata }) => secret && metadata.fingerprint === fingerprint(secret),
  );
  return { current, stale: own.filter((endpoint) => endpoint !== current) };
}

/** Leaves the stage with exactly one endpoint, whose secret it holds, whatever state it was in. */
export async function registerWebhook(
  stripe: Stripe,
  stage: DeployedStage,
  url: string,
): Promise<void> {
  const wanted = { url, enabled_events: [...stripeEventTypes] };
  const { current, stale } = await findEndpoints(stripe, stage);
  // First, as an account may have only so many. Their events could not be verified anyway.
  for (const { id } of stale) await stripe.webhookEndpoints.del(id);

  if (current) {
    await stripe.webhookEndpoints.update(current.id, { ...wanted, disabled: false });
    return;
  }
  const { id, secret } = await stripe.webhookEndpoints.create({
    ...wanted,
    api_version: Stripe.API_VERSION,
    description: `Ovation, stage ${stage.name}`,
    metadata: { ovation_stage: ownerMark(stage) },
  });
  if (!secret) throw new Error('Stripe created the webhook endpoint but gave no signing secret.');
  await stage.store('stripe-webhook-secret', secret);
  await stripe.webhookEndpoints.update(id, { metadata: { fingerprint: fingerprint(secret) } });
}

export async function removeWebhook(stripe: Stripe, stage: DeployedStage): Promise<void> {
  const { current, stale } = await findEndpoints(stripe, stage);
  for (const { id } of current ? [current, ...stale] : stale) await stripe.webhookEndpoints.del(id);
}
