import { transactionRoutes } from '#shared/contracts/transactions';
import { audit } from '../../ledger/audit';
import { countEntries } from '../../reports/search-ledger';
import { startJob } from '../../reports/start-job';
import { route } from '../../http/route';

/** An audit of this many takes a few seconds. */
const ENTRIES_PER_REQUEST = 20_000;

export const handler = route(transactionRoutes.runAudit, async () =>
  (await countEntries()) > ENTRIES_PER_REQUEST ? { job: await startJob('audit') } : audit(),
);
