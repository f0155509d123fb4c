import { overlayRoutes } from '#shared/contracts/overlay';
import { overlayAddress } from '../../air/overlay-address';
import { randomKey } from '../../runtime/ids';
import { route } from '../../runtime/route';
import { keysSlot } from '../../store/settings';
import { atomically } from '../../store/transaction';

export const handler = route(overlayRoutes.getOverlayAddress, () =>
  atomically(async (tx) => {
    const keys = await tx.read(keysSlot());
    return overlayAddress(
      keys.overlay ?? tx.save(keysSlot(), { ...keys, overlay: randomKey() }).overlay,
    );
  }),
);
