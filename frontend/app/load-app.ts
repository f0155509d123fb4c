import { reloadOnce } from './reload-once';

/** Fetches the full app and starts it. */
export function loadApp(): void {
  const container = document.getElementById('root') as HTMLElement;
  container.replaceChildren();
  import('./start-app').then(({ startApp }) => startApp()).catch(showLoadFailure);
}

/** In English, because the page's messages may be the very thing that did not arrive. */
export function showLoadFailure(): void {
  const container = document.getElementById('root') as HTMLElement;
  container.textContent = 'This page could not be loaded. Check your connection, then reload it.';
  reloadOnce();
}
