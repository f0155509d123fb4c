import { paymentRoutes } from '#shared/contracts/payments';
import { route } from '../../http/route';
import { addressOf, deviceOf } from '../../http/visitor';
import { openCheckout } from '../../payments/open-checkout';
import { tipSale } from '../../payments/tip-sale';

export const handler = route(paymentRoutes.startDonation, (call) => {
  const deviceId = deviceOf(call.event, call.setCookie);
  const payer = { deviceId, senderId: deviceId, addressId: addressOf(call.event) };
  return openCheckout(call, payer, () => tipSale(call.body, deviceId));
});
