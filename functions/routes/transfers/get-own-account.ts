import { transferRoutes } from '#shared/contracts/transfers';
import { route } from '../../http/route';
import { ownAccount } from '../../payouts/onboarding';

export const handler = route(transferRoutes.getOwnAccount, ({ caller }) => ownAccount(caller.id));
