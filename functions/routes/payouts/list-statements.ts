import { payoutRoutes } from '#shared/contracts/payouts';
import { route } from '../../http/route';
import { statementsPart } from '../../payouts/earnings-lists';
import { listStatements } from '../../store/entities/statements';

export const handler = route(payoutRoutes.listStatements, async ({ params: { id }, query }) =>
  query.paged ? statementsPart(id, query.resume) : { statements: await listStatements(id) },
);
