import { organizationRoutes } from '#shared/contracts/organization';
import { route } from '../../runtime/route';
import { changeSetting } from '../../show/change-setting';
import { policiesSlot } from '../../store/settings';

export const handler = route(organizationRoutes.updatePolicies, async ({ caller, body }) => ({
  policies: await changeSetting(
    caller,
    policiesSlot(),
    'Changed the terms, refund policy or contact',
    (before) => ({ ...before, ...body }),
  ),
}));
