import { entryTimes } from './entry-times';
import { guestBalances } from './guest-balances';
import { guestSlugs } from './guest-slugs';
import type { Migration } from './migration';
import { showGuests } from './show-guests';
import { userCount } from './user-count';
import { watchedOrders } from './watched-orders';

/** They run in this order. Add new ones at the end, and keep each for as long as old data can exist. */
export const migrations: Migration[] = [
  guestSlugs,
  showGuests,
  guestBalances,
  watchedOrders,
  entryTimes,
  userCount,
];
