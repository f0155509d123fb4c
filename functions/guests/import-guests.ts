import type * as z from 'zod';
import type { guestRoutes } from '#shared/contracts/guests';
import { formatCounted } from '#shared/money';
import { searchForm } from '#shared/text';
import { idFrom } from '../base/ids';
import { withShare } from './create-guest';
import { assertRoomFor, takeRoomFor } from './guest-room';
import { newGuest } from './guests';
import { saveWithSlugs } from './slugs';
import { activity } from '../store/entities/activity';
import type { UserProfile } from '../store/entities/users';
import { guestSlot, listGuestProfiles, type GuestProfile } from '../store/entities/guests';
import { inGroups } from '../store/table';
import { atomically, MAX_WRITES } from '../store/transaction';

type Person = { name: string; email?: string | null };

/** Where only one of the two has an email, the name decides, unless it is known to be shared. */
function isSamePerson(a: Person, b: Person, hasNamesake = false): boolean {
  const goesByEmail = hasNamesake ? a.email || b.email : a.email && b.email;
  return goesByEmail ? a.email === b.email : a.name === b.name;
}

function comparable({ name, email }: Person): Person {
  return { name: searchForm(name), email };
}

type Import = typeof guestRoutes.importGuests;

/** Adds those who are not known yet, and says of each row which it was. */
export async function importGuests(
  admin: UserProfile,
  body: z.output<Import['body']>,
): Promise<z.input<Import['reply']>> {
  const profiles = await listGuestProfiles();
  const known = profiles.filter((guest) => !guest.deletedAt).map(comparable);
  const taken = new Set(profiles.map(({ id }) => id));
  const added: GuestProfile[] = [];

  const rows = body.guests.map(({ hasNamesake, ...fields }) => {
    const person = comparable(fields);
    if (known.some((other) => isSamePerson(person, other, hasNamesake)))
      return { name: fields.name, outcome: 'known' as const };
    // Two imports at once arrive at the same id, and so at one guest.
    let id = idFrom(person);
    while (taken.has(id)) id = idFrom(id);
    known.push(person);
    added.push(newGuest(id, fields));
    return { name: fields.name, outcome: 'new' as const };
  });

  assertRoomFor(added.length, profiles);
  // A guest takes two writes: their profile and their slug. The staff log and the count take one each.
  for (const group of body.preview ? [] : inGroups(added, MAX_WRITES / 2 - 1)) {
    await atomically(async (tx) => {
      const stored = await tx.readAll(group.map(({ id }) => guestSlot(id)));
      const saved = await saveWithSlugs(
        tx,
        group.filter((_, index) => !stored[index]),
      );
      if (saved.length === 0) return;
      await takeRoomFor(tx, saved.length);
      const summary = `Imported ${formatCounted(saved.length, 'guest')}: ${saved.map(withShare).join(', ')}`;
      tx.add(activity(admin, 'show', summary, { about: saved }));
    });
  }
  return { rows };
}
