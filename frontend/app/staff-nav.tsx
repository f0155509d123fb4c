import { Box, Flex, Link } from '@chakra-ui/react';
import {
  Banknote,
  BookOpen,
  CalendarDays,
  ChartColumn,
  Clapperboard,
  LayoutTemplate,
  Mic,
  Package,
  Plug,
  ReceiptText,
  ScrollText,
  SlidersVertical,
  Type,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink, useLocation } from 'react-router-dom';
import { hasRole } from '#shared/roles';
import { useMe } from '../api/use-me';

const pages = [
  { to: '/admin/dashboard', label: 'Tonight', Icon: Clapperboard, role: 'admin' },
  { to: '/admin/shows', label: 'Shows', Icon: CalendarDays, role: 'admin' },
  { to: '/admin/monitor', label: 'Control room', Icon: SlidersVertical, role: 'moderator' },
  { to: '/admin/host', label: 'Host view', Icon: Mic, role: 'moderator' },
  { to: '/overlay', label: 'Overlay', Icon: LayoutTemplate, role: 'admin' },
  { to: '/admin/store', label: 'Packages', Icon: Package, role: 'admin' },
  { to: '/admin/users', label: 'Users', Icon: Users, role: 'admin' },
  { to: '/admin/payouts', label: 'Payouts', Icon: Banknote, role: 'finance' },
  { to: '/admin/reports', label: 'Reports', Icon: ChartColumn, role: 'finance' },
  { to: '/admin/books', label: 'Books', Icon: BookOpen, role: 'finance' },
  { to: '/admin/transactions', label: 'Transactions', Icon: ReceiptText, role: 'finance' },
  { to: '/admin/integrations', label: 'Integrations', Icon: Plug, role: 'admin' },
  { to: '/admin/activity', label: 'Activity', Icon: ScrollText, role: 'admin' },
  { to: '/admin/test', label: 'Page text', Icon: Type, role: 'admin' },
] as const;

function bringIntoView(nav: HTMLElement | null): void {
  const current = nav?.querySelector<HTMLElement>('[aria-current]');
  if (nav && current)
    nav.scrollLeft = current.offsetLeft - (nav.clientWidth - current.clientWidth) / 2;
}

/** Links the staff's pages to each other, while one of them is open. */
export function StaffNav(): ReactNode {
  const me = useMe();
  const { pathname } = useLocation();
  const allowed = pages.filter(({ role }) => me && hasRole(me.role, role));
  if (!allowed.some(({ to }) => pathname.startsWith(to))) return null;
  // Admins have the transactions as a tab of Tonight.
  const linked = allowed.filter(({ to }) => !me?.isAdmin || to !== '/admin/transactions');

  return (
    <Box
      as="nav"
      aria-label="Staff"
      ref={bringIntoView}
      bg="bg.panel"
      borderBottomWidth="1px"
      overflowX="auto"
      scrollbarWidth="thin"
      _print={{ display: 'none' }}
    >
      <Flex w="max-content" mx="auto" px="2">
        {linked.map(({ to, label, Icon }) => (
          <Link
            key={to}
            asChild
            h="11"
            px="3"
            textStyle="sm"
            fontWeight="medium"
            color="fg.muted"
            borderRadius="0"
            focusRingOffset="-2px"
            _hover={{ color: 'fg.hover', textDecoration: 'none' }}
            _currentPage={{ color: 'brand.fg', boxShadow: 'inset 0 -2px currentColor' }}
          >
            <NavLink to={to}>
              <Icon size={16} aria-hidden />
              {label}
            </NavLink>
          </Link>
        ))}
      </Flex>
    </Box>
  );
}
