import { monitorRoutes } from '#shared/contracts/monitor';
import { airActions, changeControls } from '../../air/controls';
import { route } from '../../runtime/route';

export const handler = route(monitorRoutes.controlAir, async ({ params }) => ({
  controls: await changeControls(airActions[params.action]),
}));
