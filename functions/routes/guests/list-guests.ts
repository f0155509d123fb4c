import { guestRoutes } from '#shared/contracts/guests';
import { findGuests } from '../../guests/find-guests';
import { route } from '../../http/route';
import { knownUser } from '../../people/enrol';

export const handler = route(guestRoutes.listGuests, async ({ caller, query }) =>
  findGuests(await knownUser(caller.clerkId), query),
);
