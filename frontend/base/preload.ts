/** Asks for an address before the script that will `fetch` it has arrived. */
export function preload(href: string): void {
  const link = { rel: 'preload', as: 'fetch', crossOrigin: '', href };
  document.head.append(Object.assign(document.createElement('link'), link));
}
