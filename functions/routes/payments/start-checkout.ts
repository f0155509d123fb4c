import { paymentRoutes } from '#shared/contracts/payments';
import { route } from '../../http/route';
import { openCheckout } from '../../payments/open-checkout';
import { assertOffered, findPackage } from '../../payments/packages';
import { knownUser } from '../../people/enrol';
import { packagesSlot } from '../../store/entities/settings';
import { lineupSlot } from '../../store/entities/shows';
import { readAll } from '../../store/table';

export const handler = route(paymentRoutes.startCheckout, async (call) => {
  const { clerkId, username, primaryEmailAddress: email } = await knownUser(call.caller.clerkId);
  return openCheckout(call, { clerkId, senderId: clerkId, email }, async () => {
    const [{ packages }, { show }] = await readAll([packagesSlot(), lineupSlot()]);
    const chosen = findPackage(packages, call.body.packageId);
    assertOffered(chosen, call.body);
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
