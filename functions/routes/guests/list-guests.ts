import { guestRoutes } from '#shared/contracts/guests';
import { knownUser } from '../../people/enrol';
import { route } from '../../http/route';
import { findGuests } from '../../guests/guests';

export const handler = route(guestRoutes.listGuests, async ({ caller, query }) => ({
  guests: await findGuests(await knownUser(caller.clerkId), query.search),
}));
