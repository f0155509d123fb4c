import { starRoutes } from '#shared/contracts/stars';
import { route } from '../../http/route';
import { isOnSale, msUntilOffersChange } from '../../payments/packages';
import { packagesSlot } from '../../store/entities/settings';
import { read } from '../../store/table';

export const handler = route(starRoutes.listPackages, async () => {
  const { packages } = await read(packagesSlot());
  // In this order, an offer that starts between the two lines is asked for again, not missed.
  const changesInMs = msUntilOffersChange(packages);
  return { packages: packages.filter(isOnSale), changesInMs };
});
