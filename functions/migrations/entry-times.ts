import { entries, ENTRY_PREFIX, takeBackTimeOf } from '../store/entities/entries';
import { WALLET_LINES_MIGRATION, walletLineOf } from '../store/entities/wallet-lines';
import { commit } from '../store/transaction';
import type { Migration } from './migration';

/**
 * Until it has run, a history with older entries is read whole, and a search by show or guest can
 * miss a gift that an earlier release took back.
 */
export const entryTimes: Migration = {
  id: WALLET_LINES_MIGRATION,
  summary: "Putting viewers' histories and take-backs in order",
  partition: 'ACCOUNT',
  async migrate(item) {
    if (!item.sk.startsWith(ENTRY_PREFIX)) return;
    const entry = entries.read(item);
    const writes = [...walletLineOf(entry), ...takeBackTimeOf(entry)];
    if (writes.length > 0) await commit(writes);
  },
};
