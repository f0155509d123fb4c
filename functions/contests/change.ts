import type { Attempt } from '../base/attempt';
import { activity } from '../store/entities/activity';
import { contestsSlot, type CurrentContests } from '../store/entities/contests';
import { once } from '../store/entities/receipts';
import type { UserProfile } from '../store/entities/users';
import { read } from '../store/table';
import { atomically, type Transaction } from '../store/transaction';
import { contestsChanged } from './clock';

/** A member of staff's call. A Stream Deck's press has neither field. */
export interface Actor {
  caller?: UserProfile;
  attempt?: Attempt;
}

export async function saveContests(
  tx: Transaction,
  changes: Partial<CurrentContests>,
): Promise<CurrentContests> {
  const before = await tx.read(contestsSlot());
  return tx.save(contestsSlot(), { ...before, ...changes, version: before.version + 1 });
}

export function note(tx: Transaction, { caller }: Actor, summary: string): void {
  if (caller) tx.add(activity(caller, 'show', summary));
}

/** Commits the work, then tells pages and sets the clock. A retry does those two again. */
export async function changeContests<T>(
  { attempt }: Actor,
  work: (tx: Transaction) => Promise<T>,
): Promise<T> {
  const result = await (attempt ? once(attempt, work) : atomically(work));
  await contestsChanged(await read(contestsSlot()));
  return result;
}
