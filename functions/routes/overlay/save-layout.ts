import { overlayRoutes } from '#shared/contracts/overlay';
import { saveLayout } from '../../air/save-layout';
import { route } from '../../http/route';

export const handler = route(overlayRoutes.saveLayout, async ({ body }) => ({
  layout: await saveLayout(body),
}));
