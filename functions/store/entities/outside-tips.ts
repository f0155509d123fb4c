import * as z from 'zod';
import { timedId } from '../../base/ids';
import { entity, fields } from '../entity';
import { partition } from '../keys';
import { list } from '../query';
import { record } from '../slot';
import { tallyKind } from '../tally';
import { insert, type Write } from '../transaction';
import type { Account, Entry } from './entries';

/** Like a card tip, it has an account to itself, in the form that every release can read. */
export const outsideAccount = (tipId: string): Account => `order:outside-${tipId}`;

/** It follows from the tip's id, so a tip can be voided only once. */
export const voidId = (tipId: string): string => `${tipId}-void`;

/** A show's outside tips less their voids, all under the one id `all`. */
export const outsideTallies = tallyKind({
  name: 'SHOW-OUTSIDE',
  subject: 'outside tips,',
  perShow: true,
  counts: ['tips', 'stars', 'valueMillicents'],
});

const listing = fields({ position: z.string(), tipId: z.string() });
const listings = entity('outside tip', listing);

/** Lets staff page through outside tips without reading the rest of the ledger. */
export function addToListing({ id, at }: Entry): Write {
  const position = timedId(at, id);
  return insert(record(listings, partition('OUTSIDE-TIPS'), position), { position, tipId: id });
}

/** Newest first. */
export function readListing(
  before: string | undefined,
  most: number,
): Promise<z.infer<typeof listing>[]> {
  return list(listings, partition('OUTSIDE-TIPS'), { before, descending: true }, most);
}
