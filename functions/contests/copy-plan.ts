import { planSlot } from '../store/entities/plans';
import type { Draft } from '../store/entities/shows';
import type { Transaction } from '../store/transaction';

/** Gives a new draft another show's plan, all unplayed, less the rounds of guests whom it lacks. */
export async function copyPlan(tx: Transaction, showId: string, draft: Draft): Promise<void> {
  const { rounds, polls, milestones } = await tx.read(planSlot(showId));
  const playable = rounds.filter(({ sides }) =>
    sides.flatMap(({ guestIds }) => guestIds).every((id) => draft.guestIds.includes(id)),
  );
  tx.save(planSlot(draft.id), {
    rounds: playable.map((round) => ({ ...round, played: false })),
    polls: polls.map((poll) => ({ ...poll, played: false })),
    milestones,
  });
}
