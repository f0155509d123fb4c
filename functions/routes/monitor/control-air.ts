import { monitorRoutes } from '#shared/contracts/monitor';
import { airActions, changeControls, skipAlert } from '../../air/controls';
import { unpinMessage } from '../../air/pin';
import { route } from '../../http/route';

export const handler = route(
  monitorRoutes.controlAir,
  async ({ params: { action }, body: { seq } }) => {
    const controls = await changeControls(
      action === 'skip' && seq ? skipAlert(seq) : airActions[action],
    );
    if (action === 'clear') await unpinMessage();
    return { controls };
  },
);
