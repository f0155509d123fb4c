import { monitorRoutes } from '#shared/contracts/monitor';
import { hostMessages } from '../../air/host-messages';
import { route } from '../../http/route';

export const handler = route(monitorRoutes.listHostMessages, ({ query }) => hostMessages(query));
