import { payoutRoutes } from '#shared/contracts/payouts';
import { route } from '../../http/route';
import { listStatements } from '../../store/entities/guests';

export const handler = route(payoutRoutes.listStatements, async ({ params }) => ({
  statements: await listStatements(params.id),
}));
