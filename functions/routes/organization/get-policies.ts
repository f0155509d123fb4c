import { organizationRoutes } from '#shared/contracts/organization';
import { route } from '../../http/route';
import { policiesSlot } from '../../store/entities/settings';
import { read } from '../../store/table';

export const handler = route(organizationRoutes.getPolicies, async () => ({
  policies: await read(policiesSlot()),
}));
