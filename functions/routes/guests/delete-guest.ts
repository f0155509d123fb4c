import { guestRoutes } from '#shared/contracts/guests';
import { formatStars } from '#shared/money';
import { now } from '../../base/ids';
import { conflict } from '../../base/refusal';
import { route } from '../../http/route';
import { announce } from '../../services/bus';
import { activeGuest, fullGuest } from '../../guests/guests';
import { leaveShow } from '../../shows/lineup';
import { activity } from '../../store/entities/activity';
import { guestSlot } from '../../store/entities/guests';
import { lineupSlot } from '../../store/entities/shows';
import { guestTallies } from '../../store/entities/tallies';
import { atomically } from '../../store/transaction';

export const handler = route(guestRoutes.deleteGuest, async ({ caller, params: { id } }) => {
  await atomically(async (tx) => {
    const [stored, earned, lineup] = await tx.readAll([
      guestSlot(id),
      guestTallies.slot(id),
      lineupSlot(),
    ]);
    const profile = activeGuest(stored);
    const { name, owed } = fullGuest(profile, lineup, earned);
    if (owed.stars > 0)
      throw conflict(
        'stars_owed',
        `${name} is still owed ${formatStars(owed.stars)}. Clear them first.`,
      );
    await leaveShow(tx, id);
    tx.save(guestSlot(id), { ...profile, deletedAt: now(), linkHash: null });
    tx.add(activity(caller, 'show', `Deleted the guest ${name}`));
  });
  await announce({ topic: 'lineup' });
  return { ok: true };
});
