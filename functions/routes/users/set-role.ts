import { userRoutes } from '#shared/contracts/users';
import { route } from '../../http/route';
import { setRole } from '../../people/set-role';

export const handler = route(userRoutes.setRole, async ({ caller, params, body }) => ({
  user: await setRole(caller, params.id, body.role),
}));
