import * as z from 'zod';
import { entity, fields } from '../entity';
import { partition } from '../keys';
import { record, type Slot } from '../slot';

const prepared = { id: z.string(), graceSeconds: z.int().optional(), played: z.boolean() };

/** What is prepared for a show. A draft keeps its id when it goes live, and so its plan. */
const schema = fields({
  rounds: z.array(
    fields({
      ...prepared,
      title: z.string().optional(),
      /** None stands for everyone who is on air when it starts, each for themselves. */
      sides: z.array(fields({ name: z.string().optional(), guestIds: z.array(z.string()) })),
      seconds: z.int(),
    }),
  ),
  polls: z.array(
    fields({
      ...prepared,
      question: z.string(),
      options: z.array(z.string()),
      seconds: z.int().nullish(),
    }),
  ),
  /** Lowest first. */
  milestones: z.array(fields({ id: z.string(), stars: z.int(), label: z.string() })),
});
export type Plan = z.infer<typeof schema>;

const plans = entity('plan', schema);

export const planSlot = (showId: string): Slot<Plan> => ({
  ...record(plans, partition('PLAN', showId), 'PLAN'),
  open: (item) => (item ? plans.read(item) : { rounds: [], polls: [], milestones: [] }),
});
