import type { Role } from '#shared/roles';

interface RoleDescription {
  label: string;
  description: string;
  colorPalette: string;
}

export const roleDescriptions: Record<Role, RoleDescription> = {
  viewer: {
    label: 'Viewer',
    description: 'Buys stars and sends them to guests.',
    colorPalette: 'gray',
  },
  moderator: {
    label: 'Moderator',
    description:
      'Also reviews messages, controls alerts and bans senders. Cannot touch money or settings.',
    colorPalette: 'blue',
  },
  finance: {
    label: 'Finance',
    description:
      'For an accountant. Reads and exports the books, transactions, reports and payouts. Changes nothing, and does not moderate.',
    colorPalette: 'green',
  },
  admin: {
    label: 'Admin',
    description:
      'Also manages guests, prices, refunds, payouts, settings and every role but owner.',
    colorPalette: 'brand',
  },
  owner: {
    label: 'Owner',
    description: 'Also appoints and removes owners. The last owner cannot step down.',
    colorPalette: 'gold',
  },
};
