import { overlayRoutes } from '#shared/contracts/overlay';
import { overlayAddress } from '../../air/overlay-address';
import { randomKey } from '../../base/ids';
import { route } from '../../http/route';
import { keysSlot } from '../../store/entities/settings';
import { atomically } from '../../store/transaction';

export const handler = route(overlayRoutes.getOverlayAddress, () =>
  atomically(async (tx) => {
    const keys = await tx.read(keysSlot());
    return overlayAddress(
      keys.overlay ?? tx.save(keysSlot(), { ...keys, overlay: randomKey() }).overlay,
    );
  }),
);
