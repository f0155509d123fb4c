import { QueryClientProvider } from '@tanstack/react-query';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { prefetch, queryClient } from '../api/queries';
import { reloadOnStaleChunk } from './reload-on-stale-chunk';
import { seemsSignedIn } from './signed-in-hint';
import { VisitorPage } from './visitor-page';

const container = document.getElementById('root') as HTMLElement;

async function showVisitorPage(): Promise<void> {
  // The static first screen stays up until there is a form to put in its place.
  await prefetch('GET /api/public/show');
  flushSync(() =>
    createRoot(container).render(
      <QueryClientProvider client={queryClient}>
        <VisitorPage />
      </QueryClientProvider>,
    ),
  );
}

if (seemsSignedIn()) {
  container.replaceChildren();
  reloadOnStaleChunk();
  void import('./start-app');
} else {
  void showVisitorPage();
}
