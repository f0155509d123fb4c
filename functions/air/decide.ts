import { limits } from '#shared/limits';
import { now } from '../base/ids';
import { conflict, notFound } from '../base/refusal';
import { push } from '../services/sockets';
import { cue } from '../store/entities/unfolded';
import type { UnnumberedAlert } from '../store/entities/feed';
import {
  approvedNameSlot,
  decisionSlot,
  pendingSlot,
  walkPending,
  type Pending,
} from '../store/entities/moderation';
import { keyText } from '../store/keys';
import { take } from '../store/query';
import { inGroups, read } from '../store/table';
import { atomically } from '../store/transaction';
import type { UserProfile } from '../store/entities/users';
import { refundedStarsOf } from './refunded';

/** Keeps the cue under DynamoDB's 400 kB an item, even if every message is at its byte cap. */
const DECISIONS_PER_TRANSACTION = 20;

export type Verdict = 'approve' | 'approve-without-text' | 'reject';

function withoutText({ draft, typedName, newName }: Pending): UnnumberedAlert {
  // A name that stays off the air must not reach the top supporters either.
  const nameless = { name: 'A viewer', supporter: undefined, typedName: undefined };
  return { ...draft, message: '', ...((typedName || newName) && nameless) };
}

/** A gift that was stored without `newName` predates all approved names. */
const hasNewName = ({ newName, draft }: Pending): boolean => newName ?? !draft.anonymous;

const nameKeyOf = ({ draft }: Pending): string => keyText(approvedNameSlot(draft).key);

/** Returns the gifts that got this verdict. A tip that was wholly refunded is rejected instead. */
function decideGroup(by: string, ids: string[], verdict: Verdict): Promise<Pending[]> {
  return atomically(async (tx) => {
    const waiting = (await tx.readAll(ids.map(pendingSlot))).filter((each) => each !== undefined);
    const refunds = await refundedStarsOf(verdict === 'reject' ? [] : waiting);
    const decided: Pending[] = [];
    for (const pending of waiting) {
      const { id, draft } = pending;
      const { senderId, name, anonymous } = draft;
      const stars = draft.stars - (refunds.get(id) ?? 0);
      const refunded = stars < 1 || undefined;
      const outcome = refunded || verdict === 'reject' ? 'rejected' : 'approved';
      tx.remove(pendingSlot(id));
      tx.save(decisionSlot(id), { outcome, by, refunded, sender: { senderId, name, anonymous } });
      if (!refunded) decided.push({ ...pending, draft: { ...draft, stars } });
    }
    if (verdict === 'reject' || decided.length === 0) return decided;

    tx.add(cue(decided.map((each) => (verdict === 'approve' ? each.draft : withoutText(each)))));
    const named = verdict === 'approve' ? decided.filter(hasNewName) : [];
    for (const { draft } of new Map(named.map((each) => [nameKeyOf(each), each])).values())
      tx.add({ Put: { Item: approvedNameSlot(draft).itemFor(now()) } });
    return decided;
  });
}

async function decideAll(by: string, ids: string[], verdict: Verdict): Promise<Pending[]> {
  const decided: Pending[] = [];
  for (const group of inGroups([...new Set(ids)].sort(), DECISIONS_PER_TRANSACTION))
    decided.push(...(await decideGroup(by, group, verdict)));
  return decided;
}

/** A name is reviewed once, so its approval frees the gifts that waited for nothing else. */
async function freeSameNames(by: string, approved: Pending[]): Promise<void> {
  const names = new Set(approved.filter(hasNewName).map(nameKeyOf));
  if (names.size === 0) return;
  const waiting = await take(walkPending(), 2 * limits.pendingPerRead);
  const freed = waiting.filter((each) => !each.draft.message && names.has(nameKeyOf(each)));
  await decideAll(
    by,
    freed.map(({ id }) => id),
    'approve',
  );
}

/** Decides those of the gifts that still wait, and says how many did. Each is decided only once. */
export async function decide(
  { username }: UserProfile,
  ids: string[],
  verdict: Verdict,
): Promise<number> {
  const decided = await decideAll(username, ids, verdict);
  if (verdict === 'approve') await freeSameNames(username, decided);
  if (ids.length > 0) await push({ type: 'monitor_updated', part: 'pending' });
  return decided.length;
}

/** Why a gift is no longer in the queue. */
export async function alreadyDecided(id: string): Promise<Error> {
  const decision = await read(decisionSlot(id));
  if (!decision) return notFound('That pending message');
  if (decision.refunded)
    return conflict('refunded', 'This tip was refunded, so it plays no alert.');
  return conflict(
    'already_decided',
    `${decision.by} has already ${decision.outcome} this message.`,
  );
}
