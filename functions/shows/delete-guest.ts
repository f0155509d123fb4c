import { formatMoney } from '#shared/format-money';
import { formatStars } from '#shared/money';
import { dueCents, isOwed } from '#shared/owed';
import { now } from '../base/ids';
import { conflict } from '../base/refusal';
import { announce } from '../services/bus';
import { activeGuest, owedOf } from '../guests/guests';
import { earnedWithUnfolded } from '../guests/unfolded-earnings';
import { leaveShow } from './lineup';
import { activity } from '../store/entities/activity';
import { guestSlot, type GuestProfile } from '../store/entities/guests';
import { rulesSlot } from '../store/entities/settings';
import type { UserProfile } from '../store/entities/users';
import { atomically, type Transaction } from '../store/transaction';

export async function assertOwedNothing(tx: Transaction, profile: GuestProfile): Promise<void> {
  const { currency } = await tx.read(rulesSlot());
  const { id, name, sharePercent } = profile;
  const owed = owedOf(profile, await earnedWithUnfolded(id));
  if (isOwed(owed, sharePercent)) {
    const debt =
      owed.stars > 0
        ? formatStars(owed.stars)
        : formatMoney(dueCents(owed, sharePercent), currency);
    throw conflict('stars_owed', `${name} is still owed ${debt}. Clear them first.`);
  }
}

/** Takes a guest who is owed nothing off the air and off the list. Their history stays. */
export async function deleteGuest(admin: UserProfile, id: string): Promise<void> {
  await atomically(async (tx) => {
    const profile = activeGuest(await tx.read(guestSlot(id)));
    await assertOwedNothing(tx, profile);
    await leaveShow(tx, id);
    tx.save(guestSlot(id), { ...profile, deletedAt: now(), linkHash: null });
    tx.add(activity(admin, 'show', `Deleted the guest ${profile.name}`, { about: [profile] }));
  });
  await announce({ topic: 'lineup' });
}
