import * as z from 'zod';
import { entity, fields } from '../entity';
import { partition } from '../keys';
import { record, type Slot } from '../slot';

/** How far a migration has come. One that has not begun has no item. */
const schema = fields({
  /** The scan carries on after this key. */
  after: fields({ pk: z.string(), sk: z.string() }).optional(),
  visited: z.int(),
  finishedAt: z.string().optional(),
});
export type MigrationProgress = z.infer<typeof schema>;

const progress = entity('migration', schema);

export const migrationSlot = (id: string): Slot<MigrationProgress | undefined> =>
  record(progress, partition('MIGRATIONS'), id);
