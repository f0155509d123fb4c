import { organizationRoutes } from '#shared/contracts/organization';
import { now } from '../../base/ids';
import { route } from '../../http/route';
import { announce } from '../../services/bus';
import { changeSetting } from '../../settings/change-setting';
import { organizationSlot } from '../../store/entities/settings';

export const handler = route(organizationRoutes.updateOrganization, async ({ caller, body }) => {
  const organization = await changeSetting(
    caller,
    organizationSlot(),
    (before, { name }) =>
      name === before.name
        ? 'Saved the name, pictures and stream link'
        : `Renamed ${before.name} to ${name}`,
    (before) => ({ ...before, ...body, updatedAt: now() }),
  );
  await announce({ topic: 'organization' });
  return { organization };
});
