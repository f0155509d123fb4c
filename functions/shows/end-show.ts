import { now } from '../base/ids';
import { announce } from '../services/bus';
import { activity } from '../store/entities/activity';
import { lineupSlot, showSlot, type StoredShow } from '../store/entities/shows';
import type { UserProfile } from '../store/entities/users';
import { atomically } from '../store/transaction';

/** Takes every guest off the air and closes the live show. Null if there is none. */
export async function endShow(admin: UserProfile): Promise<StoredShow | null> {
  const ended = await atomically(async (tx) => {
    const { show } = await tx.read(lineupSlot());
    if (!show) return null;
    const slot = showSlot(show.id);
    tx.save(lineupSlot(), { show: null, guests: [] });
    tx.add(activity(admin, 'show', 'Ended the show'));
    return tx.save(slot, { guestNames: [], ...show, ...(await tx.read(slot)), endedAt: now() });
  });
  await announce({ topic: 'lineup' });
  return ended;
}
