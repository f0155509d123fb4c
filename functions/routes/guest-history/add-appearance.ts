import { guestHistoryRoutes } from '#shared/contracts/guest-history';
import { route } from '../../http/route';
import { noteAppearance } from '../../shows/appearances';

export const handler = route(guestHistoryRoutes.addAppearance, ({ attempt, body }) =>
  noteAppearance(attempt, body),
);
