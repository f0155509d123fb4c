import { transferRoutes } from '#shared/contracts/transfers';
import { route } from '../../http/route';
import { setConnect } from '../../payouts/payees';

export const handler = route(transferRoutes.setConnect, ({ caller, body }) =>
  setConnect(caller, body.enabled),
);
