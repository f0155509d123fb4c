import { guestRoutes } from '#shared/contracts/guests';
import { knownUser } from '../../people/enrol';
import { route } from '../../runtime/route';
import { findGuests } from '../../show/guests';

export const handler = route(guestRoutes.listGuests, async ({ caller, query }) => ({
  guests: await findGuests(await knownUser(caller.clerkId), query.search),
}));
