import pMap from 'p-map';
import type { PayoutBatch, PayoutOutcome, Statement } from '#shared/contracts/statements';
import { payable } from '#shared/payout-plan';
import type { Attempt } from '../base/attempt';
import { idFrom } from '../base/ids';
import { Refusal } from '../base/refusal';
import type { ClearingRequest } from '../ledger/clear-stars';
import { announce } from '../services/bus';
import { riskyStars, withFlags } from './risky-stars';

/** Leaves most of Stripe's 25 calls a second to buyers. */
const AT_ONCE = { concurrency: 4 };

export type PayOne = (
  attempt: Attempt,
  guestId: string,
  request: ClearingRequest,
) => Promise<Statement>;

/**
 * Pays each guest in a transaction of their own, under an attempt of their own. So one who is
 * refused holds up nobody, and repeating a batch that was cut short pays only those who were left.
 */
export async function payBatch(
  attempt: Attempt,
  { guests, ...picks }: PayoutBatch,
  payOne: PayOne,
): Promise<{ outcomes: PayoutOutcome[] }> {
  const risks = await riskyStars();
  const outcomes = await pMap(
    guests,
    async ({ id: guestId, ...asked }): Promise<PayoutOutcome> => {
      const own = { ...attempt, id: idFrom(attempt.id, guestId) };
      try {
        const statement = await payOne(own, guestId, {
          ...asked,
          pick: (open) => payable(withFlags(risks, guestId, open), picks),
        });
        return { guestId, statement };
      } catch (error) {
        if (!(error instanceof Refusal) || error.code === 'key_reused') throw error;
        return { guestId, problem: { code: error.code, message: error.message } };
      }
    },
    AT_ONCE,
  );
  await announce({ topic: 'lineup' });
  return { outcomes };
}
