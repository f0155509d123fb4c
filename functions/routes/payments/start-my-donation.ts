import { paymentRoutes } from '#shared/contracts/payments';
import { idFrom } from '../../base/ids';
import { route } from '../../http/route';
import { addressOf, deviceOf } from '../../http/visitor';
import { openCheckout } from '../../payments/open-checkout';
import { tipSale } from '../../payments/tip-sale';
import { knownUser } from '../../people/enrol';

export const handler = route(paymentRoutes.startMyDonation, async (call) => {
  const { clerkId, primaryEmailAddress: email } = await knownUser(call.caller.clerkId);
  const tipper = { clerkId, deviceId: deviceOf(call.event, call.setCookie) };
  const payer = { ...tipper, senderId: clerkId, addressId: addressOf(call.event), email };
  return openCheckout(call, payer, async () => ({
    // The sender is the same as on their wallet's gifts, so that one ban covers both.
    ...(await tipSale(call.body, idFrom('user', clerkId))),
    tipper,
  }));
});
