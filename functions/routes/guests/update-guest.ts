import { guestRoutes } from '#shared/contracts/guests';
import { route } from '../../runtime/route';
import { editGuest } from '../../show/edit-guest';

export const handler = route(guestRoutes.updateGuest, async ({ caller, params, body }) => ({
  guest: await editGuest(caller, params.id, body),
}));
