import { settingsRoutes } from '#shared/contracts/settings';
import { filterForm } from '../../air/word-filter';
import { route } from '../../runtime/route';
import { changeSetting } from '../../show/change-setting';
import { filterSlot } from '../../store/settings';

export const handler = route(settingsRoutes.removeFilterWord, ({ caller, params, query }) => {
  const unwanted = filterForm(query.word ?? params.word);
  return changeSetting(caller, filterSlot(), 'Removed a filter word', ({ words }) => ({
    words: words.filter((word) => filterForm(word) !== unwanted),
  }));
});
