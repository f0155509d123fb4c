import { causeOf, isRefusal } from '#functions/services/stripe-refusal';
import { connectSlot } from '#functions/store/entities/payees';
import { dueTransferIds } from '#functions/store/entities/transfers';
import { take } from '#functions/store/query';
import { read } from '#functions/store/table';
import { formatCounted } from '#shared/money';
import type { DeployedStage } from '../deployed-stage';
import { stripeClient } from '../stripe-webhook';
import { failure, ok, warning, type Finding } from './finding';
import { noKey } from './stripe-checks';

const END_OF_TIME = '9999';

/** It only reads, so it cannot tell whether the key may open accounts or make transfers. */
export async function checkConnect(stage: DeployedStage): Promise<Finding> {
  await stage.openTable();
  const unsettled = (await take(dueTransferIds(END_OF_TIME))).length;
  if (unsettled > 0) {
    return warning(
      `Stripe has yet to answer for ${formatCounted(unsettled, 'transfer')}.`,
      'The sweep asks every two minutes. If this stays, read its log. Do not pay those guests another way.',
    );
  }
  if (!(await read(connectSlot())).enabled) return ok('It is off: guests are paid by hand.');

  const key = await stage.read('stripe-secret-key');
  if (!key) return noKey();
  const stripe = stripeClient(key);
  try {
    await stripe.v2.core.accounts.list({ limit: 1 });
    await stripe.transfers.list({ limit: 1 });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return failure(
      `Stripe refused to list accounts or transfers: ${causeOf(error)}`,
      "Sign up for Connect in Stripe's dashboard. docs/paying-guests.md lists what a restricted key needs.",
    );
  }

  const account = await stripe.accounts
    .retrieveCurrent()
    .catch((error: unknown) => (isRefusal(error) ? undefined : Promise.reject(error)));
  const interval = account?.settings?.payouts?.schedule.interval;
  if (interval === 'manual')
    return ok('Accounts and transfers can be read, and money stays in the balance.');
  return warning(
    interval
      ? `Stripe pays your balance out to your bank ${interval}, which can leave too little for guests.`
      : 'The key may not read how often Stripe pays your balance out to your bank.',
    "Set the payout schedule to manual in Stripe's dashboard.",
  );
}
