import { starRoutes } from '#shared/contracts/stars';
import { route } from '../../runtime/route';
import { packagesSlot } from '../../store/settings';
import { read } from '../../store/table';

export const handler = route(starRoutes.listAllPackages, () => read(packagesSlot()));
