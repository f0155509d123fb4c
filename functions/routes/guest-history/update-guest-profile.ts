import { guestHistoryRoutes } from '#shared/contracts/guest-history';
import { route } from '../../runtime/route';
import { editGuest } from '../../show/edit-guest';

export const handler = route(
  guestHistoryRoutes.updateGuestProfile,
  async ({ caller, params, body }) => ({ guest: await editGuest(caller, params.id, body) }),
);
