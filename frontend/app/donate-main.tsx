import { QueryClientProvider } from '@tanstack/react-query';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { prefetch, queryClient } from '../api/queries';
import { surviveTranslation } from '../base/survive-translation';
import { loadApp } from './load-app';
import { seemsSignedIn } from './signed-in-hint';
import { VisitorPage } from './visitor-page';

async function showVisitorPage(): Promise<void> {
  // The static first screen stays up until there is a form to put in its place.
  await prefetch('GET /api/public/show');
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
else void showVisitorPage();
