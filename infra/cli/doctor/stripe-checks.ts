import { stripeEventTypes } from '#shared/contracts/triggers';
import type Stripe from 'stripe';
import type { DeployedStage } from '../deployed-stage';
import { modeOf } from '../settings';
import { findEndpoints, stripeClient, stripeKeyProblem, webhookUrl } from '../stripe-webhook';
import { callApp } from './app-checks';
import { deployAgain, failure, ok, warning, type Finding } from './finding';

export const noKey = (): Finding => failure('The stage has no Stripe key.', deployAgain());

export async function checkStripe(stage: DeployedStage, deployedMode: string): Promise<Finding> {
  const key = await stage.read('stripe-secret-key');
  if (!key) return noKey();
  const problem = await stripeKeyProblem(key);
  if (problem) return failure(problem, `Put a working key in the settings. ${deployAgain()}`);
  if (modeOf(key) !== deployedMode) {
    return failure(
      `The key is a ${modeOf(key)} key, but the functions book only ${deployedMode} payments.`,
      `A deploy did not finish. ${deployAgain()}`,
    );
  }
  if (deployedMode === 'live') return ok('The live key is accepted.');
  return warning(
    'This is a test key, so no real card is charged.',
    'For a real show, deploy a stage with a live key.',
  );
}

/** Sends a signed event of a type that no rule matches, so nothing is booked. */
async function probe(
  stripe: Stripe,
  url: string,
  secret: string,
  livemode: boolean,
): Promise<number> {
  const payload = JSON.stringify({
    id: 'evt_ovation_doctor',
    object: 'event',
    type: 'ovation.doctor',
    livemode,
    data: { object: {} },
  });
  const signature = await stripe.webhooks.generateTestHeaderStringAsync({ payload, secret });
  const headers = { 'content-type': 'application/json', 'stripe-signature': signature };
  return (await callApp(url, { method: 'POST', headers, body: payload })).status;
}

export async function checkWebhook(stage: DeployedStage, appUrl: string): Promise<Finding> {
  const key = await stage.read('stripe-secret-key');
  if (!key) return noKey();
  if (await stripeKeyProblem(key))
    return failure('Stripe could not be asked.', 'Mend the key first.');
  const stripe = stripeClient(key);
  const secret = await stage.read('stripe-webhook-secret');
  const { current } = await findEndpoints(stripe, stage);
  if (!current || !secret) {
    return failure('Stripe has no endpoint whose signing secret the stage holds.', deployAgain());
  }

  const url = webhookUrl(appUrl);
  const sent = current.enabled_events;
  const unsent = sent.includes('*') ? [] : stripeEventTypes.filter((type) => !sent.includes(type));
  if (current.status !== 'enabled') return failure('The endpoint is disabled.', deployAgain());
  if (current.url !== url) return failure(`The endpoint points to ${current.url}.`, deployAgain());
  if (unsent.length > 0)
    return failure(`Stripe does not send ${unsent.join(', ')}.`, deployAgain());

  const status = await probe(stripe, url, secret, current.livemode);
  if (status === 200) return ok('It is registered, and takes a signed event.');
  return failure(
    `It answers ${status} to a signed event.`,
    `A new signing secret takes 5 minutes to reach the function. If that is not it: ${deployAgain()}`,
  );
}
