import { monitorRoutes } from '#shared/contracts/monitor';
import { replayAlert } from '../../air/replay';
import { route } from '../../http/route';

export const handler = route(monitorRoutes.replayAlert, ({ attempt, body }) =>
  replayAlert(attempt, body.seq),
);
