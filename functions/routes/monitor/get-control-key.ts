import { monitorRoutes } from '#shared/contracts/monitor';
import { route } from '../../http/route';
import { keysSlot } from '../../store/entities/settings';
import { read } from '../../store/table';

export const handler = route(monitorRoutes.getControlKey, async () => ({
  key: (await read(keysSlot())).control,
}));
