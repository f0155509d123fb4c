import { organizationRoutes } from '#shared/contracts/organization';
import { route } from '../../http/route';
import { noteSetUp } from '../../settings/note-set-up';

export const handler = route(organizationRoutes.updateSetUp, async ({ body }) => {
  await noteSetUp(body);
  return { ok: true };
});
