import { logFailure } from '../base/log';
import { dueTransferIds } from '../store/entities/transfers';
import { settleTransfer } from './settle-transfer';

/** Finishes transfers that a crash or an outage left, and books reversals whose events were lost. */
export async function sweepTransfers(deadlineMs: number): Promise<void> {
  for await (const transferId of dueTransferIds(new Date(Date.now() + 1).toISOString())) {
    if (Date.now() >= deadlineMs) return;
    await settleTransfer(transferId).catch((error: unknown) =>
      logFailure('The sweep could not settle a transfer', error, {
        harm: 'payments-not-booked',
        transferId,
      }),
    );
  }
}
