import { Box, Flex, Link } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { NavLink, Link as RouterLink, useLocation } from 'react-router-dom';
import { useMe } from '../api/use-me';
import { placeOf, sectionsFor, type Section } from './staff-pages';

const plainLink = {
  textStyle: 'sm',
  color: 'fg.muted',
  focusRingOffset: '-2px',
  _hover: { color: 'fg.hover', textDecoration: 'none' },
} as const;

function bringIntoView(row: HTMLElement | null): void {
  const current = row?.querySelector<HTMLElement>('[aria-current]');
  if (row && current)
    row.scrollLeft = current.offsetLeft - (row.clientWidth - current.clientWidth) / 2;
}

function Sections({ sections, current }: { sections: Section[]; current: Section }): ReactNode {
  return (
    <Flex
      data-sections
      flexShrink="0"
      p="0.5"
      mx={{ base: '3', md: '0' }}
      mt={{ base: '2', md: '0' }}
      bg="bg.muted"
      borderRadius="l2"
    >
      {sections.map((section) => (
        <Link
          key={section.name}
          asChild
          {...plainLink}
          flex={{ base: '1', md: 'none' }}
          justifyContent="center"
          h="8"
          px="3"
          fontWeight="semibold"
          borderRadius="l1"
          css={{ '&[aria-current]': { bg: 'brand.solid', color: 'brand.contrast' } }}
        >
          <RouterLink to={section.pages[0].to} aria-current={section === current || undefined}>
            {section.name}
          </RouterLink>
        </Link>
      ))}
    </Flex>
  );
}

/** The parts of the work, and the pages of the one that is open. A role with one part sees its pages. */
export function StaffNav(): ReactNode {
  const role = useMe()?.role ?? 'viewer';
  const { pathname } = useLocation();
  const place = placeOf(role, pathname);
  if (!place) return null;
  const sections = sectionsFor(role);

  return (
    <Box
      as="nav"
      aria-label="Staff"
      bg="bg.panel"
      borderBottomWidth="1px"
      _print={{ display: 'none' }}
    >
      <Flex
        direction={{ base: 'column', md: 'row' }}
        align={{ md: 'center' }}
        columnGap="4"
        maxW="1920px"
        mx="auto"
        px={{ md: '8' }}
      >
        {sections.length > 1 && <Sections sections={sections} current={place.section} />}
        <Flex
          key={place.section.name}
          ref={bringIntoView}
          position="relative"
          overflowX="auto"
          scrollbarWidth="thin"
        >
          {place.section.pages.map(({ to, name, Icon }) => (
            <Link
              key={to}
              asChild
              {...plainLink}
              flexShrink="0"
              h="11"
              px="3"
              fontWeight="medium"
              borderRadius="0"
              css={{ '& svg': { hideBelow: 'lg' } }}
              _currentPage={{ color: 'brand.fg', boxShadow: 'inset 0 -2px currentColor' }}
            >
              <NavLink to={to}>
                <Icon size={16} aria-hidden />
                {name}
              </NavLink>
            </Link>
          ))}
        </Flex>
      </Flex>
    </Box>
  );
}
