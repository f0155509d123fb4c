import { organizationRoutes } from '#shared/contracts/organization';
import { route } from '../../runtime/route';
import { organizationSlot } from '../../store/settings';
import { read } from '../../store/table';

export const handler = route(organizationRoutes.getPublicOrganization, async () => ({
  organization: await read(organizationSlot()),
}));
