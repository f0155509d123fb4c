import { guestRoutes } from '#shared/contracts/guests';
import { importGuests } from '../../guests/import-guests';
import { route } from '../../http/route';

export const handler = route(guestRoutes.importGuests, ({ caller, body }) =>
  importGuests(caller, body),
);
