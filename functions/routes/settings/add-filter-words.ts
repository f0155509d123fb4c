import { settingsRoutes } from '#shared/contracts/settings';
import { limits } from '#shared/limits';
import { formatCount } from '#shared/money';
import { cleanLine, countBytes, countCharacters } from '#shared/text';
import { maskQueuedAlerts } from '../../air/mask-queued';
import { filterForm } from '../../air/word-filter';
import { badInput, conflict } from '../../base/refusal';
import { route } from '../../http/route';
import { changeSetting } from '../../settings/change-setting';
import { filterSlot } from '../../store/entities/settings';

function pastedWords(list: string): string[] {
  const words = list.split(/[,\r\n]/).map(cleanLine);
  const long = words.find((word) => countCharacters(word) > limits.filterWordLength);
  if (!long) return words;
  throw badInput(
    `"${long.slice(0, 20)}…" is too long: at most ${limits.filterWordLength} characters. Split words by lines or commas.`,
  );
}

export const handler = route(settingsRoutes.addFilterWords, async ({ caller, body }) => {
  const typed = [body.word ?? '', ...pastedWords(body.list ?? '')].filter(filterForm);
  if (typed.length === 0) throw badInput('Filter word is required.');

  let added = 0;
  const { words } = await changeSetting(
    caller,
    filterSlot(),
    () => `Added ${added} to the filter words`,
    (before) => {
      const known = new Set(before.words.map(filterForm));
      const fresh = typed.filter(
        (word) => !known.has(filterForm(word)) && known.add(filterForm(word)),
      );
      const words = [...before.words, ...fresh.map((word) => word.toLowerCase())];
      if (words.length > limits.filterWords || countBytes(words.join()) > limits.filterBytes) {
        throw conflict(
          'too_many',
          `The filter holds at most ${formatCount(limits.filterWords)} words and ${limits.filterBytes / 1000} kB.`,
        );
      }
      added = fresh.length;
      return { words };
    },
  );
  if (added > 0) await maskQueuedAlerts();
  return { words, added };
});
