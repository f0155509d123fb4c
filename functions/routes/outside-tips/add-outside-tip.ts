import { outsideTipRoutes } from '#shared/contracts/outside-tips';
import { route } from '../../http/route';
import { creditOutsideTip } from '../../ledger/outside-tips';
import { toTransaction } from '../../reports/transactions';

export const handler = route(outsideTipRoutes.addOutsideTip, async ({ caller, attempt, body }) => {
  const { entry, repeated } = await creditOutsideTip(attempt, body, caller);
  return { transaction: toTransaction(entry), repeated };
});
