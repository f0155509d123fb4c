import { organizationRoutes } from '#shared/contracts/organization';
import { route } from '../../http/route';
import { changeSetting } from '../../settings/change-setting';
import { policiesSlot } from '../../store/entities/settings';

export const handler = route(organizationRoutes.updatePolicies, async ({ caller, body }) => ({
  policies: await changeSetting(
    caller,
    policiesSlot(),
    'Changed the policies or contact',
    (before) => ({ ...before, ...body }),
  ),
}));
