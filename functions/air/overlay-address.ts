import { config } from '../base/config';
import { randomKey } from '../base/ids';
import { keysSlot } from '../store/entities/settings';
import { atomically } from '../store/transaction';

/** The key is made when it is first asked for. */
export function overlayKey(): Promise<string> {
  return atomically(async (tx) => {
    const keys = await tx.read(keysSlot());
    return keys.overlay ?? tx.save(keysSlot(), { ...keys, overlay: randomKey() }).overlay;
  });
}

export function overlayAddress(key: string): { url: string; key: string } {
  return { url: `${config.appUrl()}/overlay?key=${key}`, key };
}
