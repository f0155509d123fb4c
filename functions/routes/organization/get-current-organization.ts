import { organizationRoutes } from '#shared/contracts/organization';
import { route } from '../../http/route';
import { organizationSlot } from '../../store/entities/settings';
import { read } from '../../store/table';

export const handler = route(organizationRoutes.getCurrentOrganization, async () => {
  const organization = await read(organizationSlot());
  return { orgId: organization.id, organization };
});
