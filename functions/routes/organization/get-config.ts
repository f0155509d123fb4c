import { organizationRoutes } from '#shared/contracts/organization';
import { config } from '../../base/config';
import { route } from '../../http/route';

export const handler = route(organizationRoutes.getConfig, async () => ({
  orgId: config.orgId(),
  appUrl: config.appUrl(),
  socketUrl: config.socketUrl(),
  clerkPublishableKey: config.clerkPublishableKey(),
}));
