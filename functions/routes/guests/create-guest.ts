import { guestRoutes } from '#shared/contracts/guests';
import { createGuest } from '../../guests/create-guest';
import { route } from '../../http/route';

export const handler = route(guestRoutes.createGuest, ({ caller, attempt, body }) =>
  createGuest(caller, attempt, body),
);
