import { monitorRoutes } from '#shared/contracts/monitor';
import { airActions, changeControls } from '../../air/controls';
import { sendTestAlert } from '../../air/test-alerts';
import { route } from '../../http/route';
import { controlsSlot } from '../../store/entities/overlay';
import { read } from '../../store/table';

export const handler = route(monitorRoutes.pressButton, async ({ params: { action } }) => {
  if (action !== 'test') return changeControls(airActions[action]);
  await sendTestAlert(100);
  return read(controlsSlot());
});
