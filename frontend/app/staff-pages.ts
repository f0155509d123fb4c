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
  Settings,
  ShieldCheck,
  SlidersVertical,
  Type,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { hasRole, type Role } from '#shared/roles';

export interface StaffPage {
  to: string;
  /** Its one name: in links, its heading, the tab's title and the docs. */
  name: string;
  Icon: LucideIcon;
}

/** A part of the work. Its link leads to its first page. */
export interface Section {
  name: string;
  role: Role;
  pages: [StaffPage, ...StaffPage[]];
}

const sections: Section[] = [
  {
    name: 'Prepare',
    role: 'admin',
    pages: [
      { to: '/admin/dashboard', name: 'Admin Dashboard', Icon: Clapperboard },
      { to: '/admin/shows', name: 'Shows', Icon: CalendarDays },
      { to: '/overlay', name: 'Overlay', Icon: LayoutTemplate },
    ],
  },
  {
    name: 'Run',
    role: 'moderator',
    pages: [
      { to: '/admin/monitor', name: 'Control room', Icon: SlidersVertical },
      { to: '/admin/host', name: 'Host view', Icon: Mic },
    ],
  },
  {
    name: 'Settle',
    role: 'finance',
    pages: [
      { to: '/admin/reports', name: 'Reports', Icon: ChartColumn },
      { to: '/admin/payouts', name: 'Payouts', Icon: Banknote },
      { to: '/admin/books', name: 'Books', Icon: BookOpen },
      { to: '/admin/transactions', name: 'Star Transactions', Icon: ReceiptText },
    ],
  },
  {
    name: 'Set up',
    role: 'admin',
    pages: [
      { to: '/admin/settings', name: 'Settings', Icon: Settings },
      { to: '/admin/store', name: 'Star Packages Admin', Icon: Package },
      { to: '/admin/test', name: 'Content Editor', Icon: Type },
      { to: '/admin/users', name: 'User Management', Icon: Users },
      { to: '/admin/privacy', name: 'Privacy', Icon: ShieldCheck },
      { to: '/admin/integrations', name: 'Integrations', Icon: Plug },
      { to: '/admin/activity', name: 'Activity', Icon: ScrollText },
    ],
  },
];

export function sectionsFor(role: Role): Section[] {
  return sections.filter((section) => hasRole(role, section.role));
}

/** Where this address lies among the pages that the role may open. */
export function placeOf(
  role: Role,
  pathname: string,
): { section: Section; page: StaffPage } | undefined {
  return sectionsFor(role)
    .flatMap((section) => section.pages.map((page) => ({ section, page })))
    .find(({ page }) => `${pathname}/`.startsWith(`${page.to}/`));
}
