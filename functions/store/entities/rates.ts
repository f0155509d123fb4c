import * as z from 'zod';
import { entity, fields } from '../entity';
import { partition } from '../keys';
import { list } from '../query';
import { record, type Slot } from '../slot';

/** A conversion rate that has been replaced. Past months value their unspent stars by it. */
const schema = fields({ until: z.string(), conversionRate: z.int() });
type PastRate = z.infer<typeof schema>;

const pastRates = entity('past rate', schema);

export const pastRateSlot = (until: string): Slot<PastRate | undefined> =>
  record(pastRates, partition('RATES'), until);

/** The rate at a time, unless it is still in force. */
export async function pastRateAt(at: string): Promise<number | undefined> {
  return (await list(pastRates, partition('RATES'), { after: at }, 1))[0]?.conversionRate;
}
