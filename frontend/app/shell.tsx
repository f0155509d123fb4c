import { Box, Flex, Link } from '@chakra-ui/react';
import { Suspense, useEffect, type ReactNode } from 'react';
import { Outlet, ScrollRestoration, useLocation } from 'react-router-dom';
import { usePublicShow } from '../api/use-public-show';
import { ContentEditor } from '../features/content-editor/content-editor';
import { ErrorBoundary } from '../ui/error-boundary';
import { Loading } from '../ui/states';
import { toast } from '../ui/toast';
import { IdentityProvider } from './clerk/identity-provider';
import { Footer } from './footer';
import { OfflineBanner } from './offline-banner';
import { StaffNav } from './staff-nav';
import { TopBar } from './top-bar';
import { useBranding } from './use-branding';
import { useLiveUpdates } from './use-live-updates';

const WIDE_PAGES = /^\/(admin\/(monitor|host)|overlay)/;

/** The frame around every page. */
export function Shell(): ReactNode {
  const { pathname } = useLocation();
  const show = usePublicShow({ live: false });
  useBranding(show.data);
  useLiveUpdates();

  const lacksTheme = show.errorUpdateCount > 0 && !show.data;
  useEffect(() => {
    if (lacksTheme) toast.warning('Failed to load theme settings. Using default theme.');
  }, [lacksTheme]);

  return (
    <IdentityProvider>
      <Flex direction="column" minH="100dvh">
        <Link
          href="#main"
          position="fixed"
          top="-20"
          left="2"
          zIndex="skipNav"
          layerStyle="panel"
          p="3"
          _focus={{ top: '2' }}
        >
          Skip to content
        </Link>
        <ErrorBoundary>
          <TopBar />
          <StaffNav />
          <OfflineBanner />
        </ErrorBoundary>
        <ContentEditor>
          <Box
            as="main"
            id="main"
            w="full"
            maxW={WIDE_PAGES.test(pathname) ? '1920px' : '7xl'}
            minH="calc(100dvh - 4rem)"
            mx="auto"
            px={{ base: '4', md: '8' }}
            py={{ base: '5', md: '8' }}
            _print={{ minH: '0' }}
          >
            {/* Clerk's widgets keep their state while they move between their own sub-paths. */}
            <ErrorBoundary key={pathname.replace(/^(\/(?:sign-in|sign-up|user))\/.*/, '$1')}>
              <Suspense fallback={<Loading minH="60vh" />}>
                <Outlet />
              </Suspense>
            </ErrorBoundary>
          </Box>
          <Footer />
        </ContentEditor>
      </Flex>
      <ScrollRestoration getKey={(location) => location.pathname} />
    </IdentityProvider>
  );
}
