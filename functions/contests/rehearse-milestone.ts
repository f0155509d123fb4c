import type { MilestoneFields } from '#shared/contracts/contest-fields';
import { now, randomId } from '../base/ids';
import { changeContests, saveContests } from './change';

export async function rehearseMilestone(milestone: MilestoneFields): Promise<void> {
  const rehearsedMilestone = { ...milestone, id: randomId(), reachedAt: now() };
  await changeContests({}, (tx) => saveContests(tx, { rehearsedMilestone }));
}
