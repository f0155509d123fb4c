import { monitorRoutes } from '#shared/contracts/monitor';
import { route } from '../../http/route';
import { rulesSlot } from '../../store/entities/settings';
import { read } from '../../store/table';

export const handler = route(monitorRoutes.getMonitorStatus, () => read(rulesSlot()));
