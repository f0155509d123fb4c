import pMap from 'p-map';
import type { HostMessages, HostQuery } from '#shared/contracts/host';
import { limits } from '#shared/limits';
import {
  latestMessages,
  panelKeeper,
  REACH,
  showKeeper,
  type KeptMessage,
} from '../store/entities/feed';
import { listReadMarks } from '../store/entities/moderation';
import { lineupSlot, type Lineup } from '../store/entities/shows';
import { read } from '../store/table';
import { readAirRules, type AirRules } from './air-rules';
import { mayAir } from './belonging';
import { readPinned } from './pin';
import { takeWithin } from './within-bytes';

type Order = (a: KeptMessage, b: KeptMessage) => number;

const orders: Record<HostQuery['order'], Order> = {
  latest: (a, b) => b.seq - a.seq,
  oldest: (a, b) => a.seq - b.seq,
  largest: (a, b) => b.stars - a.stars || a.seq - b.seq,
};

/** A keeper's messages of the live show, newest first and not yet held to today's filter. */
async function inShow(
  keeper: string,
  lineup: Lineup,
  { isBanned, isWithdrawn }: AirRules,
  isWanted: (message: KeptMessage) => boolean,
): Promise<KeptMessage[]> {
  const found: KeptMessage[] = [];
  for await (const message of latestMessages(keeper)) {
    if (message.unaired) continue;
    // Shows air one after another, so all beyond this is an earlier one's too.
    if (!mayAir(message, lineup)) break;
    if (isBanned(message.senderId) || isWithdrawn(message.seq) || !isWanted(message)) continue;
    if (found.push(message) === REACH) break;
  }
  return found;
}

/** What the host may read out: a page of each column, and how much each one holds in all. */
export async function hostMessages(query: HostQuery): Promise<HostMessages> {
  const [lineup, airRules] = await Promise.all([read(lineupSlot()), readAirRules()]);
  const { show, guests } = lineup;
  if (!show) return { messages: [], columns: [], unread: 0, more: false, pinned: null };

  const [marks, pinned] = await Promise.all([listReadMarks(show.id), readPinned(airRules)]);
  const marked = new Set(marks);
  const isUnread = ({ id }: KeptMessage): boolean => !marked.has(id);
  const keepers = [
    { id: 'panel', keeper: panelKeeper(show.id) },
    { id: 'show', keeper: showKeeper(show.id) },
    ...guests.map(({ id }) => ({ id, keeper: id })),
  ];
  const lists = await pMap(keepers, async ({ id, keeper }) => ({
    id,
    all: await inShow(keeper, lineup, airRules, query.only ? isUnread : () => true),
  }));

  const shown = lists.filter(({ id, all }) => all.length > 0 && id === (query.column ?? id));
  const columns = await pMap(lists, async (list) => {
    const { id, all } = list;
    const rest = shown.includes(list) ? all.sort(orders[query.order]).slice(query.skip) : [];
    const page = await takeWithin(
      rest,
      limits.hostMessagesPerColumn,
      limits.listBytes / shown.length,
    );
    const later = rest.length - page.taken.length;
    return { id, unread: all.filter(isUnread).length, later, page: page.taken };
  });

  const messages = columns
    .flatMap(({ page }) => page)
    .sort(orders[query.order === 'latest' ? 'oldest' : query.order])
    .map((each) => ({
      ...airRules.masked(each),
      guestId: each.guestId ?? '',
      read: !isUnread(each),
    }));
  return {
    messages,
    columns,
    unread: columns.reduce((sum, { unread }) => sum + unread, 0),
    more: columns.some(({ later }) => later > 0),
    pinned,
  };
}
