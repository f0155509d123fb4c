import { settingsRoutes } from '#shared/contracts/settings';
import { addFilterWords } from '../../air/add-filter-words';
import { route } from '../../http/route';

export const handler = route(settingsRoutes.addFilterWords, ({ caller, body }) =>
  addFilterWords(caller, body),
);
