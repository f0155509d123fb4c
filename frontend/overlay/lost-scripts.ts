import { useEffect, useSyncExternalStore } from 'react';
import { stored } from '../base/stored';

const FIRST_WAIT_MS = 1_000;
const LONGEST_WAIT_MS = 10 * 60_000;

const reloads = stored<number>('sessionStorage', 'overlay-reloads');
let hasLostScript = false;

// Vite reports here every script or style sheet that a dynamic import failed to fetch.
window.addEventListener('vite:preloadError', () => (hasLostScript = true));

function subscribe(redraw: () => void): () => void {
  window.addEventListener('vite:preloadError', redraw);
  return () => window.removeEventListener('vite:preloadError', redraw);
}

/**
 * The Chromium in OBS never asks again for a script that failed to load, so only a reload brings
 * that part back. `isSafe` means that the server answers and that no alert would be cut off.
 */
export function useReloadForLostScript(isSafe: boolean): void {
  const isDue = useSyncExternalStore(subscribe, () => hasLostScript) && isSafe;
  useEffect(() => {
    if (!isDue) return;
    const count = reloads.read() ?? 0;
    const reload = (): void => {
      reloads.write(count + 1);
      location.reload();
    };
    const timer = setTimeout(reload, Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 4 ** count));
    return () => clearTimeout(timer);
  }, [isDue]);
}
