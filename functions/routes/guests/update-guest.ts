import { guestRoutes } from '#shared/contracts/guests';
import { route } from '../../http/route';
import { editGuest } from '../../payouts/edit-guest';

export const handler = route(guestRoutes.updateGuest, async ({ caller, params, body }) => ({
  guest: await editGuest(caller, params.id, body),
}));
