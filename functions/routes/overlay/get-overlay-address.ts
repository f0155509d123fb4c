import { overlayRoutes } from '#shared/contracts/overlay';
import { route } from '../../http/route';
import { overlayAddress, overlayKey } from '../../air/overlay-address';

export const handler = route(overlayRoutes.getOverlayAddress, async () =>
  overlayAddress(await overlayKey()),
);
