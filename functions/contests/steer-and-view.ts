import type { Poll, Round } from '#shared/contracts/contests';
import { changeContests, type Actor } from './change';
import { readStanding } from './scores';
import { steer, type Steering } from './steer';
import type { roundView } from './views';

/** Steers a contest for a member of staff, and gives it as it then stands. */
export async function steerAndView<View extends Round | Poll>(
  actor: Actor,
  steering: Steering,
  view: (...parts: Parameters<typeof roundView>) => View,
): Promise<View | null> {
  const contest = await changeContests(actor, (tx) => steer(tx, actor, steering));
  return contest && view(contest, (await readStanding(contest)).scores);
}
