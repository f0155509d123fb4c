import { guestRoutes } from '#shared/contracts/guests';
import { route } from '../../http/route';
import { deleteGuest } from '../../shows/delete-guest';

export const handler = route(guestRoutes.deleteGuest, async ({ caller, params }) => {
  await deleteGuest(caller, params.id);
  return { ok: true };
});
