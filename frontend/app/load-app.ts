import { reloadOnce } from './reload-once';

/** Fetches the full app and starts it. */
export function loadApp(): void {
  const container = document.getElementById('root') as HTMLElement;
  container.replaceChildren();
  import('./start-app').catch(() => {
    container.textContent = 'This page could not be loaded. Check your connection, then reload it.';
    reloadOnce();
  });
}
