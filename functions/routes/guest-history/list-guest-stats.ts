import { guestHistoryRoutes } from '#shared/contracts/guest-history';
import { knownUser } from '../../people/enrol';
import { route } from '../../http/route';
import { findGuests } from '../../guests/guests';

export const handler = route(guestHistoryRoutes.listGuestStats, async ({ caller, query }) => {
  const guests = await findGuests(await knownUser(caller.clerkId), query.search);
  return { guests: guests.filter((guest) => query.showAll || guest.hosting) };
});
