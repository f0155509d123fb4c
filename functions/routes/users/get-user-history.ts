import { userRoutes } from '#shared/contracts/users';
import { existingUser } from '../../people/users';
import { historyPage } from '../../reports/history';
import { route } from '../../http/route';
import { read } from '../../store/table';
import { userSlot } from '../../store/entities/users';

export const handler = route(userRoutes.getUserHistory, async ({ params, query }) =>
  historyPage(existingUser(await read(userSlot(params.id))).clerkId, query),
);
