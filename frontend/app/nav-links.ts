import type { User } from '#shared/contracts/users';
import { t } from '../language/words';

export interface NavLinkSpec {
  to: string;
  label: string;
  /** Where the narrow screen's menu words it differently. */
  menuLabel?: string;
}

export function navLinksFor(user: User): NavLinkSpec[] {
  return [
    { to: '/dashboard', label: t('nav.dashboard') },
    { to: '/guests', label: t('nav.guests') },
    { to: '/store', label: t('nav.store') },
    { to: '/history', label: t('nav.history') },
    ...(user.isAdmin
      ? [{ to: '/admin/dashboard', label: 'Admin', menuLabel: 'Admin Dashboard' }]
      : []),
    ...(user.role === 'moderator' ? [{ to: '/admin/monitor', label: 'Control room' }] : []),
    ...(user.role === 'finance' ? [{ to: '/admin/books', label: 'Books' }] : []),
  ];
}
