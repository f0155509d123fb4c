import { now, randomId } from '../base/ids';
import { activity } from '../store/entities/activity';
import { BEGINNING, closingSlot } from '../store/entities/checkpoints';
import { feeBackfillSlot, reopeningSlot } from '../store/entities/fees';
import type { UserProfile } from '../store/entities/users';
import { commit, insert, type Write } from '../store/transaction';

export function reopenAll(): Write {
  const reopening = { at: BEGINNING, id: randomId() };
  return insert(reopeningSlot(reopening), reopening);
}

/** Checkpoints hold nothing that the ledger does not, so this loses nothing. */
export function rebuildBooks(admin: UserProfile): Promise<void> {
  return commit([
    reopenAll(),
    { Put: { Item: feeBackfillSlot().itemFor({}) } },
    { Put: { Item: closingSlot().itemFor({ dueAt: now() }) } },
    activity(admin, 'money', 'Had the books summed again from the ledger'),
  ]);
}
