import { formatStars } from '#shared/money';
import { now } from '../base/ids';
import { conflict } from '../base/refusal';
import { announce } from '../services/bus';
import { activeGuest, fullGuest } from '../guests/guests';
import { leaveShow } from './lineup';
import { activity } from '../store/entities/activity';
import { guestSlot } from '../store/entities/guests';
import { lineupSlot } from '../store/entities/shows';
import { guestTallies } from '../store/entities/tallies';
import type { UserProfile } from '../store/entities/users';
import { atomically } from '../store/transaction';

/** Takes a guest who is owed nothing off the air and off the list. Their history stays. */
export async function deleteGuest(admin: UserProfile, id: string): Promise<void> {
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
    tx.add(activity(admin, 'show', `Deleted the guest ${name}`));
  });
  await announce({ topic: 'lineup' });
}
