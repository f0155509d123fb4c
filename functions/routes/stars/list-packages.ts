import { starRoutes } from '#shared/contracts/stars';
import { route } from '../../http/route';
import { isOnSale } from '../../payments/packages';
import { packagesSlot } from '../../store/entities/settings';
import { read } from '../../store/table';

export const handler = route(starRoutes.listPackages, async () => ({
  packages: (await read(packagesSlot())).packages.filter(isOnSale),
}));
