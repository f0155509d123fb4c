import { organizationRoutes } from '#shared/contracts/organization';
import { route } from '../../runtime/route';
import { organizationSlot } from '../../store/settings';
import { read } from '../../store/table';

export const handler = route(organizationRoutes.getCurrentOrganization, async () => {
  const organization = await read(organizationSlot());
  return { orgId: organization.id, organization };
});
