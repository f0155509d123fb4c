import { Flex, Link, Text } from '@chakra-ui/react';
import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link as RouterLink, useLocation } from 'react-router-dom';
import { LanguageSwitch } from '../language/language-switch';
import { speakInApp } from '../language/speak-in-app';
import { t } from '../language/words';
import { isStaffPage } from './staff-path';

const switchStyle = {
  '& select': { h: '6', bg: 'transparent', cursor: 'pointer', focusVisibleRing: 'outside' },
  '& option': { bg: 'bg.panel', color: 'fg' },
} as const;

export function Footer(): ReactNode {
  const { pathname } = useLocation();
  return (
    <Flex
      as="footer"
      justify="center"
      columnGap="6"
      rowGap="2"
      wrap="wrap"
      p="5"
      borderTopWidth="1px"
      textStyle="sm"
      color="fg.muted"
      _print={{ display: 'none' }}
    >
      <Link asChild color="inherit" minH="6">
        <RouterLink to="/policies">{t('nav.policies')}</RouterLink>
      </Link>
      {!isStaffPage(pathname) && (
        <Flex gap="1" align="center" css={switchStyle}>
          <Globe size={14} aria-hidden />
          <LanguageSwitch speak={speakInApp} />
        </Flex>
      )}
      <Text lineHeight="1.5rem">{t('app.poweredBy')}</Text>
    </Flex>
  );
}
