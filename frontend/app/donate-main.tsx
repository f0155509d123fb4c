import { QueryClientProvider } from '@tanstack/react-query';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { prefetch, queryClient } from '../api/queries';
import { surviveTranslation } from '../base/survive-translation';
import { speakOnTipPage } from '../language/speak-on-tip-page';
import { loadApp, showLoadFailure } from './load-app';
import { languageFor } from './page-language';
import { seemsSignedIn } from './signed-in-hint';
import { VisitorPage } from './visitor-page';

async function showVisitorPage(): Promise<void> {
  // The static first screen stays up until there is a form to put in its place.
  await Promise.all([
    prefetch('GET /api/public/show'),
    languageFor(location.pathname).then(speakOnTipPage),
  ]);
  const container = document.getElementById('root') as HTMLElement;
  surviveTranslation();
  flushSync(() =>
    createRoot(container).render(
      <QueryClientProvider client={queryClient}>
        <VisitorPage />
      </QueryClientProvider>,
    ),
  );
}

if (seemsSignedIn()) loadApp();
else showVisitorPage().catch(showLoadFailure);
