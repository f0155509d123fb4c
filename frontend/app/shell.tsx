import { Box, Flex, Link, type BoxProps } from '@chakra-ui/react';
import { useEffect, type ReactNode } from 'react';
import {
  Outlet,
  ScrollRestoration,
  useLocation,
  useNavigation,
  type Location,
} from 'react-router-dom';
import { usePublicShow } from '../api/use-public-show';
import { ContentEditor } from '../features/content-editor/content-editor';
import { useVoice } from '../language/voice';
import { t } from '../language/words';
import { ErrorBoundary } from '../ui/error-boundary';
import { toast } from '../ui/toast';
import { IdentityProvider } from './clerk/identity-provider';
import { Footer } from './footer';
import { OfflineBanner } from './offline-banner';
import { PaperColors } from './paper-colors';
import { useSession } from './session';
import { StaffNav } from './staff-nav';
import { TabTitle } from './tab-title';
import { TopBar } from './top-bar';
import { useBranding } from './use-branding';
import { useLiveUpdates } from './use-live-updates';

const WIDE_PAGES = /^\/(admin\/(monitor|host)|overlay)/;

function frameFor(pathname: string): BoxProps {
  // The donate page runs to the edges, as it does for visitors.
  if (/^\/(guest-donate|to\/)/.test(pathname)) return {};
  const maxW = WIDE_PAGES.test(pathname) ? '1920px' : '7xl';
  return { maxW, px: { base: '4', md: '8' }, py: { base: '5', md: '8' } };
}

/** A page reopens where it was left, but a return from Stripe starts at the top, with its outcome. */
function scrollKeyOf({ pathname, search }: Location): string {
  return /[?&](order|cancelled)=/.test(search) ? pathname + search : pathname;
}

/** Only someone who is signed in has a socket to bring a new theme. */
function SignedOutPoll(): ReactNode {
  usePublicShow({ live: false, hasSocket: useSession().status === 'signed-in' });
  return null;
}

/** The frame around every page. */
export function Shell(): ReactNode {
  const { pathname } = useLocation();
  const isNavigating = useNavigation().state !== 'idle';
  const show = usePublicShow({ live: false });
  useVoice();
  useBranding(show.data);
  useLiveUpdates();

  const lacksTheme = show.errorUpdateCount > 0 && !show.data;
  useEffect(() => {
    if (lacksTheme) toast.warning(t('app.noTheme'));
  }, [lacksTheme]);

  return (
    <IdentityProvider>
      <SignedOutPoll />
      <TabTitle organization={show.data?.organization.name} />
      <PaperColors theme={show.data?.theme} />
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
          _print={{ display: 'none' }}
        >
          {t('app.skip')}
        </Link>
        {isNavigating && (
          <Box position="fixed" top="0" w="full" h="1" bg="gold.solid" animation="pulse" />
        )}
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
            minH="calc(100dvh - 4rem)"
            mx="auto"
            {...frameFor(pathname)}
            _print={{ minH: '0' }}
          >
            <Outlet />
          </Box>
          <Footer />
        </ContentEditor>
      </Flex>
      <ScrollRestoration getKey={scrollKeyOf} />
    </IdentityProvider>
  );
}
