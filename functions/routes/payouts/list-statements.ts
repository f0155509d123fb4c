import { payoutRoutes } from '#shared/contracts/payouts';
import { route } from '../../runtime/route';
import { listStatements } from '../../store/guests';

export const handler = route(payoutRoutes.listStatements, async ({ params }) => ({
  statements: await listStatements(params.id),
}));
