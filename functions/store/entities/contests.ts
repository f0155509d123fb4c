import * as z from 'zod';
import { entity, fields } from '../entity';
import { partition } from '../keys';
import { count, list } from '../query';
import { record, setting, type Slot } from '../slot';

const score = fields({ stars: z.int(), reversedStars: z.int() });
export type Score = z.infer<typeof score>;

/** A round or a poll. */
const contest = fields({
  id: z.string(),
  kind: z.enum(['round', 'poll']),
  /** '' for a rehearsal between shows. */
  showId: z.string(),
  /** A round's title, or a poll's question. */
  title: z.string(),
  /** A side has its guests' ids. A poll's option is a side with one id, its own. */
  sides: z.array(fields({ name: z.string(), ids: z.array(z.string()) })),
  startedAt: z.string(),
  endsAt: z.string().nullable(),
  /** Staff ended it, or the show ended. This holds even where a clock is behind `endsAt`. */
  stopped: z.boolean(),
  graceSeconds: z.int(),
  rehearsal: z.boolean(),
  /** The item of the show's plan that it was started from. */
  preparedId: z.string().optional(),
  /** Each side's score as of the fold with this number. */
  result: fields({ at: z.string(), foldNumber: z.int(), scores: z.array(score) }).optional(),
});
export type Contest = z.infer<typeof contest>;
export type ContestKind = Contest['kind'];

/** The scripted audience, while it plays. */
const testAudience = fields({
  startedAt: z.string(),
  /** '' between shows. */
  showId: z.string(),
  /** The number of the last alert before it. */
  afterSeq: z.int(),
  /** How many of the script's beats are behind it. */
  played: z.int(),
});
export type TestAudience = z.infer<typeof testAudience>;

const current = fields({
  /** Rises with every change, and with every change to the live show's plan. */
  version: z.int(),
  round: contest.nullable(),
  poll: contest.nullable(),
  rehearsedMilestone: fields({
    id: z.string(),
    stars: z.int(),
    label: z.string(),
    reachedAt: z.string(),
  }).nullable(),
  testAudience: testAudience.nullable(),
});
export type CurrentContests = z.infer<typeof current>;

/** One item, so that a gift learns what it counts for in the read that it makes anyway. */
export const contestsSlot = setting('contests', current, {
  version: 0,
  round: null,
  poll: null,
  rehearsedMilestone: null,
  testAudience: null,
});

const results = entity('contest', contest);

/** A contest that has its result. Its id sorts by time. */
export const resultSlot = (showId: string, id: string): Slot<Contest | undefined> =>
  record(results, partition('CONTESTS', showId), id);

export function listResults(showId: string): Promise<Contest[]> {
  return list(results, partition('CONTESTS', showId));
}

export function countResults(showId: string): Promise<number> {
  return count(partition('CONTESTS', showId));
}
