import { overlayRoutes } from '#shared/contracts/overlay';
import { route } from '../../http/route';
import { announce } from '../../services/bus';
import { layoutSlot } from '../../store/entities/overlay';
import { overwrite } from '../../store/table';

export const handler = route(overlayRoutes.saveLayout, async ({ body: layout }) => {
  await overwrite(layoutSlot(), layout);
  await announce({ topic: 'overlay' });
  return { layout };
});
