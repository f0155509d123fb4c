import { formatStars } from '#shared/money';
import { api } from '../../api/client';
import { readGuestList } from '../../api/guest-list';
import type { Erasable } from '../../flows/erasing/erase-dialog';
import { formatAmount } from '../../ui/amounts';
import { formatShowDateTime } from '../../ui/show-dates';

export type Found = Erasable & { details: string };

const MOST_OF_A_KIND = 25;

/** A purchase is its buyer's, who is found among the viewers unless they paid under another address. */
async function findPayers(email: string): Promise<Found[]> {
  const { orders } = await api('POST /api/admin/orders/search', { body: { email } });
  return orders
    .filter(({ erased }) => !erased)
    .map(({ id, kind, name, message, amountCents, createdAt, clerkId }) => ({
      ...(kind === 'package' && clerkId ? { kind: 'viewer', id: clerkId } : { kind: 'tipper', id }),
      name,
      details: [
        `${kind === 'tip' ? 'Card tip' : 'Purchase'} of ${formatAmount(amountCents)}`,
        formatShowDateTime(createdAt),
        message && `“${message}”`,
      ]
        .filter(Boolean)
        .join(' · '),
    }));
}

/** Viewers and guests by name or email, and card tippers by the email that they gave Stripe. */
export async function findPeople(search: string): Promise<Found[]> {
  const query = { search, limit: MOST_OF_A_KIND };
  const [{ users }, { guests }, deleted, payers] = await Promise.all([
    api('GET /api/admin/users', { query }),
    readGuestList('GET /api/guests', { search }),
    api('GET /api/admin/deleted-guests', { query: { search } }),
    /^\S+@\S+\.\S\S+$/.test(search) ? findPayers(search) : [],
  ]);
  const guestAs =
    (label: string) =>
    ({ id, name, email }: { id: string; name: string; email?: string | null }): Found => ({
      kind: 'guest',
      id,
      name,
      details: `${label} · ${email ?? 'No email address'}`,
    });
  const found: Found[] = [
    ...users.map(({ id, username, primaryEmailAddress, stars }): Found => ({
      kind: 'viewer',
      id,
      name: username,
      stars,
      details: `Viewer · ${primaryEmailAddress ?? 'No email address'} · ${formatStars(stars)}`,
    })),
    ...guests.slice(0, MOST_OF_A_KIND).map(guestAs('Guest')),
    ...deleted.guests.map(guestAs('Deleted guest')),
    ...payers,
  ];
  return found.filter(({ id }, at) => found.findIndex((each) => each.id === id) === at);
}
