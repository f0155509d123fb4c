import { guestHistoryRoutes } from '#shared/contracts/guest-history';
import { hasRole } from '#shared/roles';
import { knownUser } from '../../people/enrol';
import { seenBy } from '../../guests/find-guests';
import { route } from '../../http/route';
import { activeGuest, appearancesOf, isSeenBy, withTotals } from '../../guests/guests';
import { guestSlot } from '../../store/entities/guests';
import { read } from '../../store/table';

export const handler = route(guestHistoryRoutes.getGuestHistory, async ({ caller, params }) => {
  const [user, profile] = await Promise.all([
    knownUser(caller.clerkId),
    read(guestSlot(params.id)),
  ]);
  const isAdmin = hasRole(user.role, 'admin');
  const seen = profile && isSeenBy(user, profile) ? profile : undefined;
  const guest = await withTotals(isAdmin && seen ? seen : activeGuest(seen));
  const history = await appearancesOf(guest.id);
  return {
    guest: seenBy(user, guest),
    history: isAdmin ? history : history.map((each) => ({ ...each, notes: '' })),
  };
});
