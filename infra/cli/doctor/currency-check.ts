import { isRefusal } from '#functions/services/stripe-refusal';
import { rulesSlot } from '#functions/store/entities/settings';
import { read } from '#functions/store/table';
import type { DeployedStage } from '../deployed-stage';
import { stripeClient } from '../stripe-webhook';
import { ok, warning, type Finding } from './finding';
import { noKey } from './stripe-checks';

export async function showCurrency(stage: DeployedStage): Promise<string> {
  await stage.openTable();
  return (await read(rulesSlot())).currency;
}

export async function checkCurrency(stage: DeployedStage): Promise<Finding> {
  const key = await stage.read('stripe-secret-key');
  if (!key) return noKey();
  const charged = (await showCurrency(stage)).toUpperCase();
  const account = await stripeClient(key)
    .accounts.retrieveCurrent()
    .catch((error: unknown) => (isRefusal(error) ? undefined : Promise.reject(error)));
  const settled = account?.default_currency?.toUpperCase();

  if (settled === charged) return ok(`The show charges in ${charged}, and Stripe settles in it.`);
  if (!settled) {
    return warning(
      `The show charges in ${charged}, and the key may not read what Stripe settles in.`,
      "Compare it with the default currency in Stripe's payout settings.",
    );
  }
  return warning(
    `The show charges in ${charged}, but Stripe settles in ${settled} by default.`,
    `Unless the account has a bank account in ${charged}, Stripe converts each payment for a fee, and its minimum charge is that of ${settled}. Add one, or raise the card fee estimate and the minimum tip.`,
  );
}
