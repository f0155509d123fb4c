import { guestHistoryRoutes } from '#shared/contracts/guest-history';
import { route } from '../../http/route';
import { editGuest } from '../../payouts/edit-guest';

export const handler = route(
  guestHistoryRoutes.updateGuestProfile,
  async ({ caller, params, body }) => ({ guest: await editGuest(caller, params.id, body) }),
);
