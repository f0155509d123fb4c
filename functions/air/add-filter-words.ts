import { limits } from '#shared/limits';
import { formatCount } from '#shared/money';
import { hasRole } from '#shared/roles';
import { cleanLine, countBytes, countCharacters } from '#shared/text';
import { maskQueuedAlerts } from './mask-queued';
import { filterForm } from './word-filter';
import { badInput, conflict } from '../base/refusal';
import { changeSetting } from '../settings/change-setting';
import { filterSlot } from '../store/entities/settings';
import type { UserProfile } from '../store/entities/users';

function pastedWords(list: string): string[] {
  const words = list.split(/[,\r\n]/).map(cleanLine);
  const long = words.find((word) => countCharacters(word) > limits.filterWordLength);
  if (!long) return words;
  throw badInput(
    `"${long.slice(0, 20)}…" is too long: at most ${limits.filterWordLength} characters. Split words by lines or commas.`,
  );
}

/** Adds one word or a pasted list, and masks the alerts that are already waiting to play. */
export async function addFilterWords(
  staff: UserProfile,
  { word, list }: { word?: string; list?: string },
): Promise<{ words: string[]; added: number }> {
  const typed = [word ?? '', ...pastedWords(list ?? '')].filter(filterForm);
  if (typed.length === 0) throw badInput('Filter word is required.');

  let added: string[] = [];
  const { words } = await changeSetting(
    staff,
    filterSlot(),
    () => `Added ${added.length} to the filter words`,
    (before) => {
      const known = new Set(before.words.map(filterForm));
      const fresh = typed.filter(
        (word) => !known.has(filterForm(word)) && known.add(filterForm(word)),
      );
      added = fresh.map((word) => word.toLowerCase());
      const words = [...before.words, ...added];
      if (words.length > limits.filterWords || countBytes(words.join()) > limits.filterBytes) {
        throw conflict(
          'too_many',
          `The filter holds at most ${formatCount(limits.filterWords)} words and ${limits.filterBytes / 1000} kB.`,
        );
      }
      return { ...before, words };
    },
  );
  if (added.length > 0) await maskQueuedAlerts();
  // Only admins may read the list.
  return { words: hasRole(staff.role, 'admin') ? words : added, added: added.length };
}
