import { guestRoutes } from '#shared/contracts/guests';
import { now } from '../../runtime/ids';
import { route } from '../../runtime/route';
import { announce } from '../../services/bus';
import { activeGuest, withTotals } from '../../show/guests';
import { joinShow, leaveShow } from '../../show/lineup';
import { guestSlot } from '../../store/guests';
import { atomically } from '../../store/transaction';

export const handler = route(guestRoutes.setHosting, async ({ params: { id }, body }) => {
  const profile = await atomically(async (tx) => {
    const guest = activeGuest(await tx.read(guestSlot(id)));
    if (body.hosting) return joinShow(tx, guest, body.addedToShowAt ?? now());
    await leaveShow(tx, id);
    return guest;
  });
  await announce({ topic: 'lineup' });
  return { guest: await withTotals(profile) };
});
