import type { User } from '#shared/contracts/users';
import { limits } from '#shared/limits';
import { cleanLine, countBytes, isVisible, splitCharacters } from '#shared/text';
import type { Identity } from '../services/clerk';
import type { UserProfile } from '../store/entities/users';

/** Also when written with full-width signs, or broken up by characters that show as nothing. */
export function holdsEmail(name: string): boolean {
  return /\S@\S+\./.test(name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, ''));
}

export const placeholder = (clerkId: string): string => `Viewer ${clerkId.slice(-4)}`;

/** What a Clerk account may go on air as: never an email address, and no longer than a typed name. */
export function accountNameOf(clerkId: string, { username, fullName }: Identity): string {
  const usable = [username, fullName]
    .map((name) => cleanLine(name ?? ''))
    .filter((name) => !holdsEmail(name))
    .map((name) => splitCharacters(name).slice(0, limits.nameLength).join(''))
    .find((name) => isVisible(name) && countBytes(name) <= limits.nameBytes);
  return usable ?? placeholder(clerkId);
}

export function nameSource({ clerkId, username, accountName }: UserProfile): User['nameSource'] {
  if (accountName !== undefined) return 'chosen';
  return username === placeholder(clerkId) ? 'placeholder' : 'account';
}
