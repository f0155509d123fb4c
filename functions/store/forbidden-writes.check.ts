import { entrySlot, walletSlot, type Entry } from './entities/entries';
import { foldHeadSlot } from './entities/fold-head';
import { guestTallies } from './entities/tallies';
import { discard, overwrite } from './table';
import { insert, type Transaction } from './transaction';

/** Never called. The type check fails if any of these writes, which corrupt money, ever compiles. */
export async function forbiddenWrites(tx: Transaction, entry: Entry): Promise<void> {
  const [gift, wallet, tally] = [entrySlot('user:a', 'g'), walletSlot('a'), guestTallies.slot('a')];
  // @ts-expect-error The entry would lose the fold's mark, and count twice.
  tx.save(gift, { ...entry, holder: 'Another name' });
  // @ts-expect-error The balance stands beside the item's data, and would be wiped.
  tx.save(wallet, await tx.read(wallet));
  // @ts-expect-error So would a tally's counts.
  tx.save(tally, await tx.read(tally));
  // @ts-expect-error The head numbers the alerts.
  tx.save(foldHeadSlot(), await tx.read(foldHeadSlot()));
  // @ts-expect-error An entry needs its wallet's change beside it.
  insert(gift, entry);
  // @ts-expect-error The ledger is append-only.
  await overwrite(gift, entry);
  // @ts-expect-error The ledger is append-only.
  tx.remove(gift);
  // @ts-expect-error A wallet is the sum of its entries.
  await discard(wallet);
}
