import { guestHistoryRoutes } from '#shared/contracts/guest-history';
import { findGuests } from '../../guests/find-guests';
import { route } from '../../http/route';
import { knownUser } from '../../people/enrol';

export const handler = route(guestHistoryRoutes.listGuestStats, async ({ caller, query }) =>
  findGuests(await knownUser(caller.clerkId), { ...query, onAir: !query.showAll }),
);
