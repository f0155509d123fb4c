import { outsideTipRoutes } from '#shared/contracts/outside-tips';
import { withdrawGift } from '../../air/withdraw-gift';
import { route } from '../../http/route';
import { voidOutsideTip } from '../../ledger/outside-tips';
import { toTransaction } from '../../reports/transactions';

export const handler = route(outsideTipRoutes.voidOutsideTip, async ({ caller, params }) => {
  const entry = await voidOutsideTip(caller, params.id);
  await withdrawGift(params.id);
  return { transaction: toTransaction(entry) };
});
