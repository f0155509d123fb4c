import { limits } from '#shared/limits';
import { readAirRules } from '../air/air-rules';
import { badInput, Refusal } from '../base/refusal';
import { counterFor, tryCount } from '../store/entities/counters';
import { userSlot, type UserProfile } from '../store/entities/users';
import { atomically } from '../store/transaction';
import { knownUser } from './enrol';
import { holdsEmail } from './on-air-name';
import { existingUser } from './users';

/** Null, or the account's own name, is no choice: the name then follows the Clerk account again. */
function named(profile: UserProfile, name: string | null): UserProfile {
  const { accountName = profile.username, ...rest } = profile;
  return name === null || name === accountName
    ? { ...rest, username: accountName }
    : { ...rest, username: name, accountName };
}

async function countTry(clerkId: string): Promise<void> {
  const { name, secondsLeft } = counterFor(`name:${clerkId}`, limits.nameWindowMs);
  if (await tryCount(name, limits.namesPerWindow)) return;
  const minutes = Math.ceil(secondsLeft / 60);
  const message = `You have tried too many names. Please try again in ${minutes} min.`;
  throw new Refusal(429, 'too_many_names', message, secondsLeft).with({ minutes });
}

/** Sets the name that a user's later gifts carry. Those already sent keep theirs. */
export async function chooseName(clerkId: string, name: string | null): Promise<UserProfile> {
  const before = await knownUser(clerkId);
  const after = named(before, name);
  if (after.username === before.username && after.accountName === before.accountName) return before;

  if (name !== null) {
    if (holdsEmail(name))
      throw badInput('An email address cannot go on air. Choose another name.').with({
        reason: 'name_is_email',
      });
    // A filtered name counts as a try, so that nobody can sound out the filter at speed.
    await countTry(clerkId);
    if ((await readAirRules()).find(name).length > 0) {
      throw badInput(
        'That name holds a word that this show keeps off the air. Choose another.',
      ).with({ reason: 'name_filtered' });
    }
  }
  const slot = userSlot(clerkId);
  return atomically(async (tx) => tx.save(slot, named(existingUser(await tx.read(slot)), name)));
}
