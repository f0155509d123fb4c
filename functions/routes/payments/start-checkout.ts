import { paymentRoutes } from '#shared/contracts/payments';
import { openCheckout } from '../../payments/open-checkout';
import { knownUser } from '../../people/enrol';
import { conflict } from '../../base/refusal';
import { route } from '../../http/route';
import { findPackage, isOnSale } from '../../payments/packages';
import { packagesSlot } from '../../store/entities/settings';
import { lineupSlot } from '../../store/entities/shows';
import { readAll } from '../../store/table';

export const handler = route(paymentRoutes.startCheckout, async (call) => {
  const { clerkId, username, primaryEmailAddress } = await knownUser(call.caller.clerkId);
  return openCheckout(call, { senderId: clerkId, email: primaryEmailAddress }, async () => {
    const [{ packages }, { show }] = await readAll([packagesSlot(), lineupSlot()]);
    const chosen = findPackage(packages, call.body.packageId);
    if (!isOnSale(chosen))
      throw conflict('not_on_sale', `${chosen.name} is not on sale right now.`);
    const { name: packageName, stars, priceCents: amountCents } = chosen;
    return {
      kind: 'package',
      packageName,
      stars,
      amountCents,
      clerkId,
      username,
      showId: show?.id,
    };
  });
});
