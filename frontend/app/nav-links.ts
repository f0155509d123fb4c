import type { User } from '#shared/contracts/users';

export interface NavLinkSpec {
  to: string;
  label: string;
  /** Where the narrow screen's menu words it differently. */
  menuLabel?: string;
}

export function navLinksFor(user: User): NavLinkSpec[] {
  return [
    { to: '/dashboard', label: 'Dashboard' },
    { to: '/guests', label: 'Guests' },
    { to: '/store', label: 'Buy Stars' },
    { to: '/history', label: 'History' },
    ...(user.isAdmin
      ? [{ to: '/admin/dashboard', label: 'Admin', menuLabel: 'Admin Dashboard' }]
      : []),
    ...(user.role === 'moderator' ? [{ to: '/admin/monitor', label: 'Moderate' }] : []),
  ];
}
