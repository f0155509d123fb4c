import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { pollOnce } from '../api/use-polled';
import { surviveTranslation } from '../base/survive-translation';
import { followShow } from '../language/follow-show';
import { speakOnTipPage } from '../language/speak-on-tip-page';
import { loadApp, showLoadFailure } from './load-app';
import { languageFor } from './page-language';
import { seemsSignedIn } from './signed-in-hint';
import { readShow, VisitorPage } from './visitor-page';

async function showVisitorPage(): Promise<void> {
  // The static first screen stays up until there is a form to put in its place.
  const [first] = await Promise.all([
    pollOnce(readShow),
    languageFor(location.pathname).then(speakOnTipPage),
  ]);
  // Left to the page's effect, this would have the whole form drawn twice.
  if (first.data) followShow(first.data.locale, first.data.content.stars);
  const container = document.getElementById('root') as HTMLElement;
  surviveTranslation();
  flushSync(() => createRoot(container).render(<VisitorPage first={first} />));
}

if (seemsSignedIn()) loadApp();
else showVisitorPage().catch(showLoadFailure);
