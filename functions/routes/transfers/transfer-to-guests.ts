import { transferRoutes } from '#shared/contracts/transfers';
import { route } from '../../http/route';
import { payBatch } from '../../payouts/pay-batch';
import { payByTransfer } from '../../payouts/pay-by-transfer';

export const handler = route(transferRoutes.transferToGuests, ({ caller, attempt, body }) =>
  payBatch(attempt, body, payByTransfer(caller)),
);
