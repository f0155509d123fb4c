import { settingsRoutes } from '#shared/contracts/settings';
import { route } from '../../runtime/route';
import { filterSlot } from '../../store/settings';
import { read } from '../../store/table';

export const handler = route(settingsRoutes.listFilterWords, () => read(filterSlot()));
