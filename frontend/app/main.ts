import { reloadOnStaleChunk } from './reload-on-stale-chunk';
import { seemsSignedIn } from './signed-in-hint';

if (location.pathname === '/' && !seemsSignedIn()) {
  location.replace(`/guest-donate${location.search}`);
} else {
  reloadOnStaleChunk();
  void import('./start-app');
}
