import { monitorRoutes } from '#shared/contracts/monitor';
import { airActions, changeControls, dropAlerts } from '../../air/controls';
import { route } from '../../http/route';

export const handler = route(
  monitorRoutes.controlAir,
  async ({ params: { action }, body: { seq } }) => ({
    controls: await changeControls(
      action === 'skip' && seq ? dropAlerts([seq]) : airActions[action],
    ),
  }),
);
