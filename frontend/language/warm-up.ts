import { preload } from '../base/preload';

/** Asks for a catalog before the script that reads it has arrived. */
export function warmUp(language: string, catalogUrl: string): void {
  preload(catalogUrl);
  // The first formatter that a page makes loads the browser's list of locales, which takes a slow
  // phone a fifth of a second. While scripts travel it has nothing else to do.
  new Intl.NumberFormat(language, { style: 'currency', currency: 'usd' }).format(0);
  new Intl.PluralRules(language).select(0);
}
