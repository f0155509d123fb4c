import { guestRoutes } from '#shared/contracts/guests';
import { withTotals } from '../../guests/guests';
import { route } from '../../http/route';
import { setHosting } from '../../shows/lineup';

export const handler = route(guestRoutes.setHosting, async ({ params, body }) => ({
  guest: await withTotals(await setHosting(params.id, body.hosting, body.addedToShowAt)),
}));
