import { Badge, Box, Button, Flex, HStack, Link, Span, Spinner } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { NavLink, Link as RouterLink } from 'react-router-dom';
import type { User } from '#shared/contracts/users';
import { hasRole } from '#shared/roles';
import { useMe } from '../api/use-me';
import { usePublicShow } from '../api/use-public-show';
import { t } from '../language/words';
import { Logo } from '../ui/logo';
import { StarCount } from '../ui/star-count';
import { TestModeTab } from '../ui/test-mode-tab';
import { AccountMenu } from './account-menu';
import { MonitorChip } from './monitor-chip';
import { navLinksFor } from './nav-links';
import { useSession } from './session';

const onStage = {
  variant: 'plain',
  color: 'white',
  focusRingColor: 'white',
  _hover: { bg: 'whiteAlpha.200' },
  _expanded: { bg: 'whiteAlpha.200' },
} as const;

function Brand(): ReactNode {
  const { data, isPending } = usePublicShow({ live: false });
  if (isPending) return <Spinner size="sm" role="status" aria-label={t('app.loading')} />;
  return (
    <>
      <Link
        asChild
        color="white"
        fontWeight="extrabold"
        textStyle={{ base: 'md', md: 'lg' }}
        letterSpacing="-0.02em"
        minW="8"
        focusRingColor="white"
        _hover={{ textDecoration: 'none' }}
      >
        <RouterLink to="/">
          <Logo src={data?.organization.logoUrl} />
          <Span truncate>{data?.organization.name ?? 'Ovation'}</Span>
        </RouterLink>
      </Link>
      <TestModeTab paymentMode={data?.paymentMode} />
      {data?.organization.demo && (
        <Badge bg="whiteAlpha.200" color="white" title={t('nav.demoNote')}>
          {t('nav.demo')}
        </Badge>
      )}
    </>
  );
}

function SignedIn({ user }: { user: User }): ReactNode {
  return (
    <>
      <HStack as="nav" aria-label={t('nav.main')} gap="1" ms="4" hideBelow="lg">
        {navLinksFor(user).map(({ to, label }) => (
          <Button key={to} asChild {...onStage} size="sm" _currentPage={{ bg: 'whiteAlpha.300' }}>
            <NavLink to={to}>{label}</NavLink>
          </Button>
        ))}
      </HStack>
      <HStack ms="auto" flexShrink="0">
        {hasRole(user.role, 'moderator') && <MonitorChip />}
        <StarCount
          stars={user.stars}
          role="status"
          aria-label={t('nav.balance')}
          alignItems="center"
          h="8"
          px="3"
          textStyle="sm"
          borderRadius="full"
          bg="whiteAlpha.200"
          css={{ '& svg': { color: 'gold.solid' } }}
        />
        <AccountMenu user={user} {...onStage} />
      </HStack>
    </>
  );
}

function SignedOut(): ReactNode {
  return (
    <HStack ms="auto" gap="1">
      <Button asChild {...onStage} size="sm" px="2.5">
        <RouterLink to="/login">{t('nav.signIn')}</RouterLink>
      </Button>
      <Button asChild colorPalette="gold" focusRingColor="white" size="sm" px="2.5">
        <RouterLink to="/signup">{t('nav.signUp')}</RouterLink>
      </Button>
    </HStack>
  );
}

export function TopBar(): ReactNode {
  const { status } = useSession();
  const me = useMe();
  return (
    <Box as="header" bg="stage" color="white" _print={{ display: 'none' }}>
      <Flex align="center" gap="2" h="16" maxW="1920px" mx="auto" px={{ base: '3', md: '8' }}>
        <Brand />
        {status === 'loading' && (
          <Spinner size="sm" ms="auto" role="status" aria-label={t('account.loading')} />
        )}
        {status === 'signed-in' && me && <SignedIn user={me} />}
        {(status === 'signed-out' || status === 'expired') && <SignedOut />}
      </Flex>
    </Box>
  );
}
