import catalogUrls from 'virtual:catalog-urls/tip';
import { readersLanguage } from '../language/reader';
import { seemsSignedIn } from './signed-in-hint';

// A script of its own, which runs while React is still on its way, so that the tip page's
// messages cost no round trip afterwards.
const language = readersLanguage();
if (language && !seemsSignedIn()) {
  const preload = { rel: 'preload', as: 'fetch', crossOrigin: '', href: catalogUrls[language] };
  document.head.append(Object.assign(document.createElement('link'), preload));
  // The first formatter that a page makes loads the browser's list of locales, which takes a slow
  // phone a fifth of a second. Here it has nothing else to do.
  new Intl.NumberFormat(language, { style: 'currency', currency: 'usd' }).format(0);
  new Intl.PluralRules(language).select(0);
}
