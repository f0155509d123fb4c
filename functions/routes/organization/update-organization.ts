import { organizationRoutes } from '#shared/contracts/organization';
import { now } from '../../runtime/ids';
import { route } from '../../runtime/route';
import { announce } from '../../services/bus';
import { changeSetting } from '../../show/change-setting';
import { organizationSlot } from '../../store/settings';

export const handler = route(organizationRoutes.updateOrganization, async ({ caller, body }) => {
  const organization = await changeSetting(
    caller,
    organizationSlot(),
    (before, { name }) =>
      name === before.name ? 'Saved the name and logo' : `Renamed ${before.name} to ${name}`,
    (before) => ({ ...before, ...body, updatedAt: now() }),
  );
  await announce({ topic: 'organization' });
  return { organization };
});
