import { activity } from '../store/entities/activity';
import { guestSlot } from '../store/entities/guests';
import { atomically } from '../store/transaction';
import type { UserProfile } from '../store/entities/users';
import { activeGuest } from './guests';

/** Replaces a guest's private link with the one that has this hash, or with none. */
export function setGuestLink(
  admin: UserProfile,
  guestId: string,
  linkHash: string | null,
): Promise<void> {
  return atomically(async (tx) => {
    const guest = activeGuest(await tx.read(guestSlot(guestId)));
    tx.save(guestSlot(guestId), { ...guest, linkHash });
    tx.add(
      activity(
        admin,
        'settings',
        `${linkHash ? 'Made a new' : 'Revoked the'} private link for ${guest.name}`,
        { about: [guest] },
      ),
    );
  });
}
