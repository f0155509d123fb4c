import type { Contests } from '#shared/contracts/contests';

/** Of two replies or pushes that may have crossed, the round, poll and milestones of the newer. */
export function newestContests(one: Contests, other: Contests): Contests {
  // A show's start or end changes what is shown, and not the version.
  const isOneNewer =
    one.contestsVersion === other.contestsVersion
      ? one.serverTime > other.serverTime
      : one.contestsVersion > other.contestsVersion;
  const { serverTime, contestsVersion, round, poll, milestones, rehearsedMilestone } = isOneNewer
    ? one
    : other;
  return { serverTime, contestsVersion, round, poll, milestones, rehearsedMilestone };
}
