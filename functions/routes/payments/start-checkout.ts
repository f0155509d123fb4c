import { paymentRoutes } from '#shared/contracts/payments';
import { route } from '../../http/route';
import { addressOf } from '../../http/visitor';
import { openCheckout } from '../../payments/open-checkout';
import { assertOffered, findPackage } from '../../payments/packages';
import { knownUser } from '../../people/enrol';
import { packagesSlot, rulesSlot } from '../../store/entities/settings';
import { lineupSlot } from '../../store/entities/shows';
import { readAll } from '../../store/table';

export const handler = route(paymentRoutes.startCheckout, async (call) => {
  const { clerkId, username, primaryEmailAddress: email } = await knownUser(call.caller.clerkId);
  const payer = { clerkId, senderId: clerkId, addressId: addressOf(call.event), email };
  return openCheckout(call, payer, async () => {
    const [{ packages }, { show }, { currency }] = await readAll([
      packagesSlot(),
      lineupSlot(),
      rulesSlot(),
    ]);
    const chosen = findPackage(packages, call.body.packageId);
    assertOffered(chosen, currency, call.body);
    const { name: packageName, stars, priceCents: amountCents } = chosen;
    return {
      kind: 'package',
      packageName,
      stars,
      amountCents,
      currency,
      clerkId,
      username,
      showId: show?.id,
    };
  });
});
