import * as z from 'zod';
import { entity, fields } from '../entity';
import { partition } from '../keys';
import { list } from '../query';
import { record, type Slot } from '../slot';

const statement = fields({
  id: z.string(),
  guestId: z.string(),
  guestName: z.string(),
  paidAt: z.string(),
  stars: z.int(),
  valueCents: z.int(),
  sharePercent: z.int(),
  amountCents: z.int(),
  mixedShares: z.boolean().optional(),
  paidOn: z.string().optional(),
  reference: z.string().optional(),
  shows: z
    .array(
      fields({
        id: z.string(),
        title: z.string(),
        date: z.string().nullable(),
        stars: z.int(),
        amountCents: z.int(),
      }),
    )
    .optional(),
  /** The only part that changes: it follows the transfer. */
  transfer: fields({
    status: z.enum(['sending', 'paid', 'reversed']),
    stripeId: z.string().optional(),
    returnedCents: z.int(),
  }).optional(),
});
type Statement = z.infer<typeof statement>;
type StatementKey = Pick<Statement, 'guestId' | 'paidAt' | 'id'>;

const statements = entity('statement', statement);

export const statementPlace = ({ paidAt, id }: StatementKey): string => `${paidAt}#${id}`;

export const statementSlot = (key: StatementKey): Slot<Statement | undefined> =>
  record(statements, partition('STATEMENTS', key.guestId), statementPlace(key), () => ({
    listPk: partition('STATEMENTS'),
    listSk: statementPlace(key),
  }));

/** Newest first, from before a place. */
export function listStatements(guestId: string, before?: string, most?: number) {
  return list(statements, partition('STATEMENTS', guestId), { before, descending: true }, most);
}

export function listLatestStatements(most: number): Promise<Statement[]> {
  return list(statements, partition('STATEMENTS'), { index: 'list', descending: true }, most);
}
