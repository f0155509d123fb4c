import { monitorRoutes } from '#shared/contracts/monitor';
import { route } from '../../runtime/route';
import { bansSlot } from '../../store/moderation';
import { read } from '../../store/table';

export const handler = route(monitorRoutes.listBans, () => read(bansSlot()));
