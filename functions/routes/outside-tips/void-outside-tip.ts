import { outsideTipRoutes } from '#shared/contracts/outside-tips';
import { route } from '../../http/route';
import { voidOutsideTip } from '../../ledger/outside-tips';
import { toTransaction } from '../../reports/transactions';

export const handler = route(outsideTipRoutes.voidOutsideTip, async ({ caller, params }) => ({
  transaction: toTransaction(await voidOutsideTip(caller, params.id)),
}));
