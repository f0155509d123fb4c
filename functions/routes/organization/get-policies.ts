import { organizationRoutes } from '#shared/contracts/organization';
import { route } from '../../runtime/route';
import { policiesSlot } from '../../store/settings';
import { read } from '../../store/table';

export const handler = route(organizationRoutes.getPolicies, async () => ({
  policies: await read(policiesSlot()),
}));
