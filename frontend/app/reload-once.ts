import { stored } from '../base/stored';

const MIN_GAP_MS = 30_000;
const reloadedAt = stored<number>('sessionStorage', 'reloaded-at');

/**
 * A page from before a deploy may ask for a script that is gone, and a reload brings the new
 * names. Does nothing offline, or when a reload has just failed to help.
 */
export function reloadOnce(): void {
  const now = Date.now();
  if (!navigator.onLine || now - (reloadedAt.read() ?? 0) < MIN_GAP_MS) return;
  reloadedAt.write(now);
  // Without storage, nothing would stop the next page from reloading too.
  if (reloadedAt.read() === now) location.reload();
}
