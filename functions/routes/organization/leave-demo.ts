import { organizationRoutes } from '#shared/contracts/organization';
import { route } from '../../http/route';
import { announce } from '../../services/bus';
import { leaveDemo } from '../../demo/leave-demo';

export const handler = route(organizationRoutes.leaveDemo, async ({ caller, body }) => {
  const organization = await leaveDemo(caller, body.name);
  await announce({ topic: 'lineup' });
  await announce({ topic: 'organization' });
  return { organization };
});
