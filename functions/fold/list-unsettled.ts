import { listAsUnsettled } from '../store/fold-writes';
import { commit } from '../store/transaction';

/** Lists a guest whose tally an earlier release wrote. From then on the fold keeps the list. */
export function listUnsettled(guestId: string): Promise<void> {
  return commit([listAsUnsettled(guestId)]);
}
