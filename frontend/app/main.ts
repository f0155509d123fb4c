import { loadApp } from './load-app';
import { seemsSignedIn } from './signed-in-hint';

if (location.pathname === '/' && !seemsSignedIn()) {
  location.replace(`/guest-donate${location.search}`);
} else {
  loadApp();
}
