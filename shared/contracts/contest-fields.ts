import * as z from 'zod';
import { limits } from '../limits';
import { id, integer, line, requiredLine } from './fields';

const areDistinct = (values: string[]): boolean => new Set(values).size === values.length;

const sides = z
  .array(
    z.object({
      /** Without one, a side is called by its guests' names. */
      name: line("A side's name").optional(),
      guestIds: z.array(id).min(1, 'Every side needs a guest.'),
    }),
  )
  .refine(
    (all) => all.flatMap(({ guestIds }) => guestIds).length <= limits.guestsInShow,
    `A round holds at most ${limits.guestsInShow} guests.`,
  )
  .refine(
    (all) => areDistinct(all.flatMap(({ guestIds }) => guestIds)),
    'A guest can be on only one side.',
  );

const TWO_SIDES = 'A round needs at least two sides.';

const seconds = integer('The length (seconds)', limits.minContestSeconds, limits.maxContestSeconds);

/** How long after the end a card tip that began in time may still be paid. 30 if absent. */
const graceSeconds = integer('The grace (seconds)', 0, limits.graceSeconds).optional();

export const roundFields = z.object({
  title: line('The title').optional(),
  sides: sides.min(2, TWO_SIDES),
  seconds,
  graceSeconds,
});
export type RoundFields = z.infer<typeof roundFields>;

/** No sides stands for everyone who is on air when it starts, each for themselves. */
export const preparedRoundFields = roundFields.extend({
  sides: sides.refine((all) => all.length !== 1, TWO_SIDES),
});

export const pollFields = z.object({
  question: requiredLine('The question', limits.pollQuestionLength),
  options: z
    .array(requiredLine('An option'))
    .min(2, 'A poll needs at least two options.')
    .max(limits.pollOptions, `A poll has at most ${limits.pollOptions} options.`)
    .refine(
      (all) => areDistinct(all.map((text) => text.toLowerCase())),
      'Two options cannot be the same.',
    ),
  /** Without it, the poll is open until staff close it. */
  seconds: seconds.nullish(),
  graceSeconds,
});
export type PollFields = z.infer<typeof pollFields>;

export const milestoneFields = z.object({
  stars: integer("A milestone's stars", 1, limits.goalStars),
  label: requiredLine('What it unlocks', limits.milestoneLabelLength),
});
export type MilestoneFields = z.infer<typeof milestoneFields>;

export const planItem = z.discriminatedUnion(
  'kind',
  [
    preparedRoundFields.extend({ kind: z.literal('round') }),
    pollFields.extend({ kind: z.literal('poll') }),
    milestoneFields.extend({ kind: z.literal('milestone') }),
  ],
  'kind must be round, poll or milestone.',
);
export type PlanItem = z.infer<typeof planItem>;

/** `played` once it has been started, unless it was then cancelled. */
const prepared = { id: z.string(), played: z.boolean() };

export const plan = z.object({
  rounds: z.array(preparedRoundFields.extend(prepared)),
  polls: z.array(pollFields.extend(prepared)),
  milestones: z.array(milestoneFields.extend({ id: z.string() })),
});
export type Plan = z.infer<typeof plan>;
