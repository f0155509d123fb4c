import '@fontsource-variable/inter/wght.css';
import { ChakraProvider } from '@chakra-ui/react';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router-dom';
import { prefetch, queryClient } from '../api/queries';
import { surviveTranslation } from '../base/survive-translation';
import { speakInApp } from '../language/speak-in-app';
import { system } from '../ui/theme/system';
import { Toaster } from '../ui/toast';
import { languageFor } from './page-language';
import { router } from './router';
import { applyLastTheme } from './use-branding';

export async function startApp(): Promise<void> {
  surviveTranslation();
  applyLastTheme();
  // These travel while the router fetches the page's script.
  void prefetch('GET /api/public/config');
  void prefetch('GET /api/public/show');
  await speakInApp(await languageFor(location.pathname));

  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <ChakraProvider value={system}>
        <QueryClientProvider client={queryClient}>
          <RouterProvider router={router} />
          <Toaster />
        </QueryClientProvider>
      </ChakraProvider>
    </StrictMode>,
  );
}
