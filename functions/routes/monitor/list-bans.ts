import { monitorRoutes } from '#shared/contracts/monitor';
import { route } from '../../http/route';
import { bansSlot } from '../../store/entities/moderation';
import { read } from '../../store/table';

export const handler = route(monitorRoutes.listBans, () => read(bansSlot()));
