import { conflict, notFound } from '../base/refusal';
import { push } from '../services/sockets';
import { cue } from '../store/entities/unfolded';
import type { UnnumberedAlert } from '../store/entities/feed';
import {
  decisionSlot,
  pendingSlot,
  type Decision,
  type Pending,
} from '../store/entities/moderation';
import { inGroups, read } from '../store/table';
import { atomically } from '../store/transaction';
import type { UserProfile } from '../store/entities/users';

/** Keeps the cue under DynamoDB's 400 kB an item, even if every message is at its byte cap. */
const DECISIONS_PER_TRANSACTION = 20;

export type Verdict = 'approve' | 'approve-without-text' | 'reject';

function withoutText({ draft, typedName }: Pending): UnnumberedAlert {
  // A typed name that stays off the air must not reach the top supporters either.
  return { ...draft, message: '', ...(typedName && { name: 'A viewer', supporter: undefined }) };
}

/** Decides those of the gifts that still wait, and says how many did. Each is decided only once. */
export async function decide(
  moderator: UserProfile,
  ids: string[],
  verdict: Verdict,
): Promise<number> {
  const decision: Decision = {
    outcome: verdict === 'reject' ? 'rejected' : 'approved',
    by: moderator.username,
  };
  let decided = 0;
  for (const group of inGroups([...new Set(ids)].sort(), DECISIONS_PER_TRANSACTION)) {
    decided += await atomically(async (tx) => {
      const waiting = (await tx.readAll(group.map(pendingSlot))).filter(
        (pending) => pending !== undefined,
      );
      for (const { id } of waiting) {
        tx.remove(pendingSlot(id));
        tx.save(decisionSlot(id), decision);
      }
      if (verdict !== 'reject' && waiting.length > 0) {
        tx.add(
          cue(
            waiting.map((pending) =>
              verdict === 'approve' ? pending.draft : withoutText(pending),
            ),
          ),
        );
      }
      return waiting.length;
    });
  }
  if (decided > 0) await push({ type: 'monitor_updated', part: 'pending' });
  return decided;
}

/** Why a gift is no longer in the queue. */
export async function alreadyDecided(id: string): Promise<Error> {
  const decision = await read(decisionSlot(id));
  if (!decision) return notFound('That pending message');
  return conflict(
    'already_decided',
    `${decision.by} has already ${decision.outcome} this message.`,
  );
}
