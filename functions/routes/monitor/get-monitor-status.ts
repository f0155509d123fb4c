import { monitorRoutes } from '#shared/contracts/monitor';
import { route } from '../../runtime/route';
import { rulesSlot } from '../../store/settings';
import { read } from '../../store/table';

export const handler = route(monitorRoutes.getMonitorStatus, () => read(rulesSlot()));
