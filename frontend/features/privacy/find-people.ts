import { formatStars } from '#shared/money';
import { api } from '../../api/client';
import { readGuestList } from '../../api/guest-list';
import type { Erasable } from '../../flows/erasing/erase-dialog';
import { formatAmount } from '../../ui/amounts';
import { formatShowDateTime } from '../../ui/show-dates';

export type Found = Erasable & { details: string };

const MOST_OF_A_KIND = 25;

async function findViewers(search: string): Promise<Found[]> {
  const { users } = await api('GET /api/admin/users', { query: { search, limit: MOST_OF_A_KIND } });
  return users.map(({ id, username, role, primaryEmailAddress, stars }) => ({
    kind: 'viewer',
    id,
    name: username,
    stars,
    details: `${role === 'viewer' ? 'Viewer' : 'Staff'} · ${primaryEmailAddress ?? 'No email address'} · ${formatStars(stars)}`,
  }));
}

/** Card tips, and the viewers who paid while signed in, whose accounts may have another address. */
async function findPayers(email: string): Promise<Found[]> {
  const { orders } = await api('POST /api/admin/orders/search', { body: { email } });
  const named = orders.filter(({ erased }) => !erased);
  const clerkIds = new Set(named.flatMap(({ clerkId }) => clerkId ?? []));
  const viewers = (await Promise.all([...clerkIds].map(findViewers))).flat();
  const tips = named
    .filter(({ kind }) => kind === 'tip')
    .map(({ id, name, message, amountCents, createdAt }): Found => ({
      kind: 'tipper',
      id,
      name: name || 'Anonymous',
      details: [
        `Card tip of ${formatAmount(amountCents)}`,
        formatShowDateTime(createdAt),
        message && `“${message}”`,
      ]
        .filter(Boolean)
        .join(' · '),
    }));
  return [...viewers.filter(({ id }) => clerkIds.has(id)), ...tips];
}

/** Viewers and guests by name or email, and card tippers by the email that they gave Stripe. */
export async function findPeople(search: string): Promise<Found[]> {
  const [viewers, { guests }, deleted, payers] = await Promise.all([
    findViewers(search),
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
    ...viewers,
    ...guests.slice(0, MOST_OF_A_KIND).map(guestAs('Guest')),
    ...deleted.guests.map(guestAs('Deleted guest')),
    ...payers,
  ];
  return found.filter(({ id }, at) => found.findIndex((each) => each.id === id) === at);
}
