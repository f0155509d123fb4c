import { overlayRoutes } from '#shared/contracts/overlay';
import { overlayAddress } from '../../air/overlay-address';
import { randomKey } from '../../base/ids';
import { route } from '../../http/route';
import { disconnect } from '../../services/sockets';
import { changeSetting } from '../../settings/change-setting';
import { listConnections, overlayRoom } from '../../store/entities/connections';
import { keysSlot } from '../../store/entities/settings';

export const handler = route(overlayRoutes.replaceOverlayKey, async ({ caller }) => {
  const key = randomKey();
  const replaced: string[] = [];
  await changeSetting(caller, keysSlot(), 'Replaced the overlay key', (keys) => {
    if (keys.overlay) replaced.push(keys.overlay);
    return { ...keys, overlay: key };
  });
  for (const old of replaced) await disconnect(await listConnections(overlayRoom(old)));
  return overlayAddress(key);
});
