import { entries, ENTRY_PREFIX } from '../store/entities/entries';
import { WALLET_LINES_MIGRATION, walletLineOf } from '../store/entities/wallet-lines';
import { commit } from '../store/transaction';
import type { Migration } from './migration';

/** Until it has run, a history with older entries is read whole. */
export const walletLines: Migration = {
  id: WALLET_LINES_MIGRATION,
  summary: "Putting viewers' histories in order",
  partition: 'ACCOUNT',
  async migrate(item) {
    const writes = item.sk.startsWith(ENTRY_PREFIX) ? walletLineOf(entries.read(item)) : [];
    if (writes.length > 0) await commit(writes);
  },
};
