import { settingsRoutes } from '#shared/contracts/settings';
import { route } from '../../http/route';
import { rulesSlot } from '../../store/entities/settings';
import { read } from '../../store/table';

export const handler = route(settingsRoutes.getLocale, () => read(rulesSlot()));
