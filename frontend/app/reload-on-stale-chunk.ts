const KEY = 'ovation:reloaded-at';
const MIN_GAP_MS = 30_000;

/**
 * A page from before a deploy may ask for a script that is gone. One reload brings the new names.
 * Offline, or if that did not help, the error boundary offers a retry instead.
 */
export function reloadOnStaleChunk(): void {
  window.addEventListener('vite:preloadError', () => {
    if (!navigator.onLine || Date.now() - Number(sessionStorage.getItem(KEY)) < MIN_GAP_MS) return;
    sessionStorage.setItem(KEY, String(Date.now()));
    location.reload();
  });
}
