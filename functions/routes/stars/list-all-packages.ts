import { starRoutes } from '#shared/contracts/stars';
import { route } from '../../http/route';
import { packagesSlot } from '../../store/entities/settings';
import { read } from '../../store/table';

export const handler = route(starRoutes.listAllPackages, () => read(packagesSlot()));
