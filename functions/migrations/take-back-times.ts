import { entries, ENTRY_PREFIX, takeBackTimeOf } from '../store/entities/entries';
import { commit } from '../store/transaction';
import type { Migration } from './migration';

/** Until it has run, a search by show or guest can miss a gift that an earlier release took back. */
export const takeBackTimes: Migration = {
  id: 'take-back-times',
  summary: 'Noting when gifts were taken back',
  partition: 'ACCOUNT',
  async migrate(item) {
    const writes = item.sk.startsWith(ENTRY_PREFIX) ? takeBackTimeOf(entries.read(item)) : [];
    if (writes.length > 0) await commit(writes);
  },
};
