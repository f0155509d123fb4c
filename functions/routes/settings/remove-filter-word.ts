import { settingsRoutes } from '#shared/contracts/settings';
import { filterForm } from '../../air/word-filter';
import { route } from '../../http/route';
import { changeSetting } from '../../settings/change-setting';
import { filterSlot } from '../../store/entities/settings';

export const handler = route(settingsRoutes.removeFilterWord, ({ caller, params, query }) => {
  const unwanted = filterForm(query.word ?? params.word);
  return changeSetting(caller, filterSlot(), 'Removed a filter word', (before) => ({
    ...before,
    words: before.words.filter((word) => filterForm(word) !== unwanted),
  }));
});
