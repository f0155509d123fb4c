import { paymentRoutes } from '#shared/contracts/payments';
import { route } from '../../http/route';
import { deviceOf } from '../../payments/checkout-limit';
import { openCheckout } from '../../payments/open-checkout';
import { tipSale } from '../../payments/tip-sale';

export const handler = route(paymentRoutes.startDonation, (call) => {
  const deviceId = deviceOf(call.event, call.setCookie);
  return openCheckout(call, { deviceId, senderId: deviceId }, () => tipSale(call.body, deviceId));
});
