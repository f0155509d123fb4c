import { config } from '../base/config';
import { randomKey } from '../base/ids';
import { keysSlot } from '../store/entities/settings';
import { soundsSlot } from '../store/entities/sounds';
import { atomically } from '../store/transaction';

/**
 * The key is made when it is first asked for. That also turns the chime on: an overlay that already
 * runs keeps sounding as it does.
 */
export function overlayKey(): Promise<string> {
  return atomically(async (tx) => {
    const [keys, sounds] = await tx.readAll([keysSlot(), soundsSlot()]);
    if (keys.overlay) return keys.overlay;
    if (!sounds.chimeChosen) tx.save(soundsSlot(), { ...sounds, chime: true });
    return tx.save(keysSlot(), { ...keys, overlay: randomKey() }).overlay;
  });
}

export function overlayAddress(key: string): { url: string; key: string } {
  return { url: `${config.appUrl()}/overlay?key=${key}`, key };
}
