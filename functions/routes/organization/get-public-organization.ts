import { organizationRoutes } from '#shared/contracts/organization';
import { route } from '../../http/route';
import { organizationSlot } from '../../store/entities/settings';
import { read } from '../../store/table';

export const handler = route(organizationRoutes.getPublicOrganization, async () => ({
  organization: await read(organizationSlot()),
}));
