import * as z from 'zod';

/** What a round and a poll have in common. A _contest_ is either. */
const contest = {
  id: z.string(),
  startedAt: z.string(),
  /** When card tips that began in time stop counting. The result follows a few seconds later. */
  countsUntil: z.string().nullable(),
  /** When the result was declared. It never changes afterwards. */
  finalAt: z.string().nullable(),
  /** The index of the side or option that won. Null until it is final, and for a tie. */
  winner: z.int().nullable(),
  /** Its stars are made up. Only overlays and staff are told of one. */
  rehearsal: z.boolean(),
};

const side = z.object({ name: z.string(), guestIds: z.array(z.string()), stars: z.int() });
const option = z.object({ id: z.string(), text: z.string(), stars: z.int() });

export const round = z.object({
  ...contest,
  /** '' if it has none. */
  title: z.string(),
  /** No event marks the turn to `counting`: it comes at `endsAt`. */
  status: z.enum(['running', 'counting', 'final']),
  endsAt: z.string(),
  sides: z.array(side),
});
export type Round = z.infer<typeof round>;

export const poll = z.object({
  ...contest,
  question: z.string(),
  status: z.enum(['open', 'counting', 'final']),
  /** Null while it is open until staff close it. */
  endsAt: z.string().nullable(),
  options: z.array(option),
});
export type Poll = z.infer<typeof poll>;

export const milestone = z.object({
  /** Differs from show to show. Celebrate each id once. */
  id: z.string(),
  /** The show's total that reaches it. */
  stars: z.int(),
  /** What it unlocks. */
  label: z.string(),
  /** Set once. A refund does not clear it, and a second crossing does not move it. */
  reachedAt: z.string().nullable(),
});
export type Milestone = z.infer<typeof milestone>;

export const contests = z.object({
  /**
   * Count down by this clock. A cached reply's is up to two seconds old, so trust the reply whose
   * time is furthest ahead of your own clock.
   */
  serverTime: z.string(),
  /** Rises with every change to the fields below. Ignore a lower one than you hold. */
  contestsVersion: z.int(),
  /** A result stays until staff dismiss it, the next one starts, or the show is over. */
  round: round.nullable(),
  poll: poll.nullable(),
  /** The live show's, lowest first. */
  milestones: z.array(milestone),
  /** For overlays and staff, for a few seconds: celebrate it as a test. It is no step of the goal. */
  rehearsedMilestone: milestone.nullable(),
});
export type Contests = z.infer<typeof contests>;

/** What has happened to a side's or option's stars since the result, which stands. */
const since = {
  /** Refunded, charged back, taken back or voided. */
  reversedLaterStars: z.int(),
  /** Accepted in time, but stored only after the result. Only an outage of the table causes it. */
  missedStars: z.int(),
};

/** A show's part of its report, oldest first. Rehearsals and cancelled contests are left out. */
export const contestReport = z.object({
  rounds: z.array(round.extend({ sides: z.array(side.extend(since)) })),
  polls: z.array(poll.extend({ options: z.array(option.extend(since)) })),
  milestones: z.array(milestone),
});
export type ContestReport = z.infer<typeof contestReport>;
