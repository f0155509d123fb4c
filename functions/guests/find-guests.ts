import type { GuestWithStats } from '#shared/contracts/guest-history';
import { isSettled } from '#shared/owed';
import { hasRole } from '#shared/roles';
import { searchFor } from '#shared/text';
import { listGuestsPart } from '../store/entities/guests';
import { lineupSlot } from '../store/entities/shows';
import type { UserProfile } from '../store/entities/users';
import { read } from '../store/table';
import { allGuests, hostingGuests, isSeenBy, withEarnings, type FullGuest } from './guests';

export function seenBy(user: UserProfile, guest: FullGuest): GuestWithStats {
  // The longest list of guests nearly fills a reply, so what says nothing is left out.
  const brief = {
    hasLink: guest.hasLink || undefined,
    clearedMillicents: guest.clearedMillicents || undefined,
    owed: isSettled(guest.owed) ? undefined : guest.owed,
  };
  return hasRole(user.role, 'admin')
    ? { ...guest, ...brief }
    : {
        ...guest,
        email: undefined,
        sharePercent: undefined,
        unlisted: undefined,
        hasLink: undefined,
        clearedMillicents: undefined,
        owed: undefined,
      };
}

interface Wanted {
  search: string;
  onAir?: boolean;
  resume?: string;
}

async function candidates({
  onAir,
  resume,
}: Wanted): Promise<{ guests: FullGuest[]; resume?: string }> {
  if (onAir) return { guests: await hostingGuests(await read(lineupSlot())) };
  if (!resume) return { guests: await allGuests() };
  const [part, lineup] = await Promise.all([listGuestsPart(resume), read(lineupSlot())]);
  return { guests: await withEarnings(part.values, lineup), resume: part.resume };
}

/** By name, within a part. The search runs on what the user may see, so only admins match on an email. */
export async function findGuests(
  user: UserProfile,
  wanted: Wanted,
): Promise<{ guests: GuestWithStats[]; resume?: string }> {
  const matches = searchFor(wanted.search);
  const { guests, resume } = await candidates(wanted);
  const found = guests
    .filter((guest) => !guest.deletedAt && isSeenBy(user, guest))
    .map((guest) => seenBy(user, guest))
    .filter((guest) => matches(guest.name, guest.email))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return { guests: found, resume };
}
