import catalogUrls from 'virtual:catalog-urls/tip';
import { readersLanguage } from '../language/reader';
import { seemsSignedIn } from './signed-in-hint';

// A script of its own, which runs while React is still on its way, so that the tip page's
// messages cost no round trip afterwards.
const language = readersLanguage();
if (language && !seemsSignedIn()) {
  const preload = { rel: 'preload', as: 'fetch', crossOrigin: '', href: catalogUrls[language] };
  document.head.append(Object.assign(document.createElement('link'), preload));
}
