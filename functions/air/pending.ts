import { timedId } from '../base/ids';
import { walkPending, type Pending } from '../store/entities/moderation';
import type { Lineup } from '../store/entities/shows';
import { mayAir } from './belonging';

/** The waiting gifts that an approval would put on air, oldest first. */
export async function* pendingForAir(lineup: Lineup): AsyncGenerator<Pending> {
  for await (const pending of walkPending(
    lineup.show ? timedId(lineup.show.startedAt, '') : undefined,
  ))
    if (mayAir(pending.draft, lineup)) yield pending;
}

/** Late tips and what earlier shows left waiting, among the oldest `reach`. They can no longer air. */
export async function* pendingOffAir(lineup: Lineup, reach: number): AsyncGenerator<Pending> {
  let seen = 0;
  for await (const pending of walkPending()) {
    if (!mayAir(pending.draft, lineup)) yield pending;
    if (++seen >= reach) return;
  }
}
