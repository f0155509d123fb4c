import { sendStars } from '#shared/contracts/gift';
import { sendGift } from '../../ledger/send-gift';
import { toTransaction } from '../../reports/transactions';
import { route } from '../../http/route';

export const handler = route(sendStars, async ({ caller, attempt, body }) => {
  const { entry, sender, balance } = await sendGift(caller.clerkId, attempt, body);
  return {
    transaction: toTransaction(entry, { stars: balance, imageUrl: sender.imageUrl }),
    balance,
  };
});
