import { guestRoutes } from '#shared/contracts/guests';
import { now } from '../../base/ids';
import { route } from '../../http/route';
import { announce } from '../../services/bus';
import { activeGuest, withTotals } from '../../guests/guests';
import { joinShow, leaveShow } from '../../shows/lineup';
import { guestSlot } from '../../store/entities/guests';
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
