import { monitorRoutes } from '#shared/contracts/monitor';
import { airActions, changeControls, skipAlert } from '../../air/controls';
import { route } from '../../http/route';

export const handler = route(
  monitorRoutes.controlAir,
  async ({ params: { action }, body: { seq } }) => ({
    controls: await changeControls(action === 'skip' && seq ? skipAlert(seq) : airActions[action]),
  }),
);
