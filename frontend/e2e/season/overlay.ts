import type { Page } from '@playwright/test';

/** Notes the stars of each alert that the socket brings, and the number of each that is drawn. */
export async function recordAlerts(overlay: Page) {
  const pushed: number[] = [];
  const played: string[] = [];
  await overlay.exposeFunction('notePlayed', (seq: string) => played.push(seq));
  await overlay.addInitScript(() => {
    const seen = new WeakSet<Element>();
    new MutationObserver(() => {
      for (const alert of document.querySelectorAll('[data-alert], [data-combo]')) {
        if (!seen.has(alert)) window.notePlayed(alert.getAttribute('data-seq'));
        seen.add(alert);
      }
    }).observe(document, { childList: true, subtree: true });
  });
  overlay.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      for (const { stars } of JSON.parse(String(payload)).alerts ?? []) pushed.push(stars);
    }),
  );
  return { pushed, played };
}
