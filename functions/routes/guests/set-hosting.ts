import { guestRoutes } from '#shared/contracts/guests';
import { withTotals } from '../../guests/guests';
import { route } from '../../http/route';
import { setHosting } from '../../shows/lineup';

export const handler = route(guestRoutes.setHosting, async ({ caller, params, body }) => ({
  guest: await withTotals(await setHosting(caller, params.id, body.hosting, body.addedToShowAt)),
}));
