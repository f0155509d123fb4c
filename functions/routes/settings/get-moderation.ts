import { settingsRoutes } from '#shared/contracts/settings';
import { route } from '../../http/route';
import { filterSlot } from '../../store/entities/settings';
import { read } from '../../store/table';

export const handler = route(settingsRoutes.getModeration, () => read(filterSlot()));
