import { showRoutes } from '#shared/contracts/shows';
import { now } from '../../base/ids';
import { route } from '../../http/route';
import { announce } from '../../services/bus';
import { activity } from '../../store/entities/activity';
import { lineupSlot, showSlot } from '../../store/entities/shows';
import { atomically } from '../../store/transaction';

export const handler = route(showRoutes.endShow, async ({ caller }) => {
  const show = await atomically(async (tx) => {
    const lineup = await tx.read(lineupSlot());
    if (!lineup.show) return null;
    const slot = showSlot(lineup.show.id);
    tx.save(lineupSlot(), { show: null, guests: [] });
    tx.add(activity(caller, 'show', 'Ended the show'));
    return tx.save(slot, {
      guestNames: [],
      ...lineup.show,
      ...(await tx.read(slot)),
      endedAt: now(),
    });
  });
  await announce({ topic: 'lineup' });
  return { show };
});
