import { recentRefusal } from '#functions/payments/recent-refusal';
import { ifForbidden } from '#functions/payments/stripe-fees';
import type { DeployedStage } from '../deployed-stage';
import { stripeClient } from '../stripe-webhook';
import { checkoutProblem } from '../trial-checkout';
import { showCurrency } from './currency-check';
import { failure, ok, warning, type Finding } from './finding';
import { noKey } from './stripe-checks';

export async function checkCheckout(stage: DeployedStage, appUrl: string): Promise<Finding> {
  const key = await stage.read('stripe-secret-key');
  if (!key) return noKey();
  const problem = await checkoutProblem(key, appUrl, await showCurrency(stage));
  if (!problem) {
    const balance = await stripeClient(key)
      .balanceTransactions.list({ limit: 1 })
      .catch(ifForbidden);
    if (balance) return ok('One was opened, read back and closed.');
    return warning(
      'It works, but the key may not read balance transactions, so card fees stay estimates.',
      'Give the restricted key read access to Balance.',
    );
  }
  return failure(
    problem,
    "See in Stripe's dashboard that the account is activated and has a business name. docs/deploying.md lists what a restricted key needs.",
  );
}

/** Buyers can meet refusals that the trial does not, such as one of a small amount. */
export async function checkRefusals(stage: DeployedStage): Promise<Finding> {
  await stage.openTable();
  const refusal = await recentRefusal();
  if (!refusal) return ok('None in the past day.');
  return warning(
    `At ${refusal.at}, Stripe refused to ${refusal.action}: ${refusal.cause}`,
    refusal.code === 'amount_too_small'
      ? 'Raise the minimum tip, and the price of the cheapest package.'
      : 'If the checks above pass, it may be mended already. Try a payment.',
  );
}
