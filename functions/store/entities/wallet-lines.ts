import * as z from 'zod';
import { entity } from '../entity';
import { partition } from '../keys';
import { take, walk } from '../query';
import { record } from '../slot';
import type { Write } from '../transaction';
import { positionOf, walletOwner, type Entry } from './entries';

// An entry's key comes from its idempotency key, and says nothing of its time. These small items put
// a wallet's entries in order, so that a page of a history reads only its own.

export const WALLET_LINES_MIGRATION = 'wallet-lines';

const lines = entity('wallet line', z.string());

export interface WalletLine {
  id: string;
  at: string;
}

export function walletLineOf(entry: Entry): Write[] {
  const clerkId = walletOwner(entry.account);
  if (!clerkId) return [];
  const slot = record(lines, partition('HISTORY', clerkId), positionOf(entry));
  return [{ Put: { Item: slot.itemFor(entry.id) } }];
}

/** Newest first. */
export async function latestWalletLines(clerkId: string, most: number): Promise<WalletLine[]> {
  const all = walk(partition('HISTORY', clerkId), { descending: true, expected: most });
  const items = await take(all, most);
  return items.map((item) => ({
    id: lines.read(item),
    at: item.sk.slice(0, item.sk.indexOf('#')),
  }));
}
