import { transferRoutes } from '#shared/contracts/transfers';
import { route } from '../../http/route';
import { startOnboarding } from '../../payouts/onboarding';

export const handler = route(transferRoutes.startOnboarding, async ({ caller, body }) => ({
  url: await startOnboarding(caller, body),
}));
