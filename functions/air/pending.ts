import { timedId } from '../base/ids';
import {
  decisionSlot,
  pendingSlot,
  walkPending,
  type Decision,
  type Pending,
} from '../store/entities/moderation';
import type { Lineup } from '../store/entities/shows';
import { read } from '../store/table';
import { mayAir } from './belonging';
import type { TextFilter } from './text-filter';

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

export function foundIn(
  { name, message }: Pending['draft'],
  { stamp, find }: TextFilter,
): NonNullable<Pending['found']> {
  return { stamp, name: find(name), message: find(message) };
}

/** Who sent a gift that waits, or that another moderator has decided meanwhile. */
export async function senderOfPending(id: string): Promise<Decision['sender']> {
  // In this order: one transaction removes the first and writes the second.
  return (await read(pendingSlot(id)))?.draft ?? (await read(decisionSlot(id)))?.sender;
}
