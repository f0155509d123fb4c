import type { Organization } from '#shared/contracts/organization';
import { isOwed } from '#shared/owed';
import { idFrom, now } from '../base/ids';
import { removePlanItem } from '../contests/plan';
import { allGuests } from '../guests/guests';
import { clearStars } from '../ledger/clear-stars';
import { endShow } from '../shows/end-show';
import { activity } from '../store/entities/activity';
import { guestSlot } from '../store/entities/guests';
import { DEFAULT_NAME, organizationSlot } from '../store/entities/settings';
import { lineupSlot } from '../store/entities/shows';
import type { UserProfile } from '../store/entities/users';
import { read } from '../store/table';
import { atomically } from '../store/transaction';
import { DEMO_PLAN_IDS, hasOwnName, isDemoGuest } from '../settings/demo';

/** The show ends, unless the producer has put guests of their own in it. */
async function takeOffAir(admin: UserProfile, guestIds: string[]): Promise<void> {
  const { show, guests } = await atomically(async (tx) => {
    const lineup = await tx.read(lineupSlot());
    const own = lineup.guests.filter(({ id }) => !guestIds.includes(id));
    return tx.save(lineupSlot(), { ...lineup, guests: own });
  });
  if (!show || guests.length === 0) return void (await endShow(admin));
  for (const itemId of Object.values(DEMO_PLAN_IDS)) await removePlanItem({ id: show.id, itemId });
}

/** The ledger is never rewritten, so what the demo's guests were given is cleared unpaid. */
async function writeOff(admin: UserProfile, guestIds: string[]): Promise<void> {
  for (const { id, owed, sharePercent, starsCleared } of await allGuests()) {
    if (!guestIds.includes(id) || !isOwed(owed, sharePercent)) continue;
    const attempt = { id: idFrom('leave-demo', id, starsCleared), fingerprint: 'leave-demo' };
    await clearStars(admin, attempt, id, 'write-off', {});
  }
}

/** Each step can be repeated, and the mark goes last, so a call that is cut short can be retried. */
export async function leaveDemo(admin: UserProfile, name?: string): Promise<Organization> {
  const organization = await read(organizationSlot());
  if (!organization.demo) return organization;
  const guestIds = (await allGuests())
    .filter((guest) => !guest.deletedAt && isDemoGuest(guest, organization))
    .map(({ id }) => id);
  await takeOffAir(admin, guestIds);
  await writeOff(admin, guestIds);

  return atomically(async (tx) => {
    const before = await tx.read(organizationSlot());
    if (!before.demo) return before;
    for (const guest of await tx.readAll(guestIds.map(guestSlot))) {
      if (guest) tx.save(guestSlot(guest.id), { ...guest, deletedAt: now(), linkHash: null });
    }
    tx.add(activity(admin, 'settings', 'Left the demo, and deleted its guests'));
    return tx.save(organizationSlot(), {
      ...before,
      name: name ?? (hasOwnName(before) ? before.name : DEFAULT_NAME),
      demo: false,
      updatedAt: now(),
    });
  });
}
