import { starRoutes } from '#shared/contracts/stars';
import { route } from '../../runtime/route';
import { isOnSale } from '../../show/packages';
import { packagesSlot } from '../../store/settings';
import { read } from '../../store/table';

export const handler = route(starRoutes.listPackages, async () => ({
  packages: (await read(packagesSlot())).packages.filter(isOnSale),
}));
