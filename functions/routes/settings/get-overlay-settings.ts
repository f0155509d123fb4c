import { settingsRoutes } from '#shared/contracts/settings';
import { route } from '../../runtime/route';
import { rulesSlot } from '../../store/settings';
import { read } from '../../store/table';

export const handler = route(settingsRoutes.getOverlaySettings, () => read(rulesSlot()));
