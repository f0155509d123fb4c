import * as z from 'zod';
import { entity, fields } from '../entity';
import { partition } from '../keys';
import { list } from '../query';
import { record, setting, type Slot } from '../slot';
import { account, type Account } from './entries';

/** What stands in place of an erased name. */
export const ERASED_VIEWER = 'Erased viewer';
export const ERASED_GUEST = 'Erased guest';

const texts = z.array(z.string());

/** All that a person can be recognized by. It grows as the erasure reads the table. */
const traces = fields({
  names: texts,
  /** The names under which they acted as a member of staff. */
  staffNames: texts,
  senderIds: texts,
  /** Their own, and those of their orders and outside tips. */
  accounts: texts,
  /** The paths of a guest's uploaded pictures. */
  pictures: texts,
  /** The exports and audits of the past day. */
  jobIds: texts,
  /** For a card tipper: the search form of the name on the tip that the admin picked. */
  tippedAs: z.string().optional(),
});
export type Traces = z.infer<typeof traces>;

const run = fields({
  jobId: z.string(),
  startedAt: z.string(),
  traces,
  /** Makes the ids that replace those made from a name. It goes with this item. */
  salt: z.string(),
  /** The call that is at work. One that finds another's id here stops. */
  runner: z.string().optional(),
  /** When the sweep should take that call for dead, and start another. */
  dueAt: z.string(),
  failures: z.int(),
  /** The number of the pass over the table, and how far it has come. */
  pass: z.int(),
  after: z.object({ pk: z.string(), sk: z.string() }).optional(),
  /** The last pass that found anything, and when. */
  changedInPass: z.int(),
  changedAt: z.string(),
});
export type ErasureRun = z.infer<typeof run>;

/** A viewer's request, until it has a `run`. The item is removed when the erasure is complete. */
const schema = fields({ subject: account, at: z.string(), run: run.optional() });
export type Erasure = z.infer<typeof schema>;

const erasures = entity('erasure', schema);

export const erasureSlot = (subject: Account): Slot<Erasure | undefined> =>
  record(erasures, partition('ERASURES'), subject);

export function listErasures(): Promise<Erasure[]> {
  return list(erasures, partition('ERASURES'));
}

/** Rises whenever an erasure moves stars between supporters' tallies, which an audit must not straddle. */
export const supporterMovesSlot = setting('supporter-moves', fields({ count: z.int() }), {
  count: 0,
});
