import pMap from 'p-map';
import type { Debt } from '#shared/contracts/payouts';
import { limits } from '#shared/limits';
import { negated, total } from '#shared/owed';
import type { Amount, OpenShow, ShowHolding } from '#shared/payout-plan';
import { reversedEarning } from '../ledger/earning-parts';
import { receivedStars, reversedStars } from '../ledger/order-entries';
import { lostEarning, takeBackId } from '../ledger/take-back';
import { disputeEffect } from '../payments/disputes';
import {
  listEntries,
  partsOf,
  walletSlot,
  type Earning,
  type Entry,
} from '../store/entities/entries';
import { listWatchedOrders, type Order } from '../store/entities/orders';
import { readAll } from '../store/table';

/** Stars that a guest would lose. */
type Flag = ShowHolding & { cause: 'unfunded' | 'disputed' };

export interface Risks {
  debts: Debt[];
  /** By guest id. */
  flags: Map<string, Flag[]>;
}

/** A gift from a wallet, with how much of its cost has been taken back. */
type Gift = Entry & { earning: Earning; cost: number; taken: number };

function flag({ flags }: Risks, cause: Flag['cause'], loss: Earning, showId = ''): void {
  for (const part of partsOf(loss)) {
    const own = flags.get(part.guestId) ?? [];
    own.push({ ...negated(part), showId, cause });
    flags.set(part.guestId, own);
  }
}

/** An inquiry may yet take a payment's stars. A chargeback has taken them already. */
function isInquiry({ disputeStatus }: Order): boolean {
  const effect = disputeEffect(disputeStatus);
  return Boolean(effect?.open && !effect.withdrawn);
}

/** A wallet's gifts since its first purchase that was reversed or is among these, newest first. */
function giftsSince(entries: Entry[], orders: Order[]): Gift[] {
  const amounts = new Map(entries.map(({ id, amount }) => [id, amount]));
  const reversed = entries.flatMap(({ kind, orderId }) => (kind === 'reversal' && orderId) || []);
  const orderIds = new Set([...reversed, ...orders.map(({ id }) => id)]);
  const since = entries.findLast(({ orderId = '' }) => orderIds.has(orderId))?.at ?? '';
  return entries.flatMap((entry) => {
    const { id, kind, at, amount, earning } = entry;
    if (kind !== 'gift' || !earning || at < since) return [];
    let taken = 0;
    for (let count = 0; amounts.has(takeBackId(id, count)); count++)
      taken += amounts.get(takeBackId(id, count)) ?? 0;
    return taken < -amount ? { ...entry, earning, cost: -amount, taken } : [];
  });
}

/** Flags what taking back would take: first for the wallet's debt, then for what inquiries would add. */
async function flagWallet(
  risks: Risks,
  buyer: Omit<Debt, 'gifts'>,
  orders: Order[],
): Promise<void> {
  const atStake = orders
    .filter(isInquiry)
    .reduce((stars, order) => stars + order.sale.stars - reversedStars(order), 0);
  const debt = Math.max(0, -buyer.balance);
  const short = { unfunded: debt, disputed: Math.max(0, atStake - buyer.balance) - debt };
  if (short.unfunded + short.disputed === 0) return;

  const gifts = giftsSince(await listEntries(`user:${buyer.userId}`), orders);
  for (const { earning, cost, taken, showId } of gifts) {
    let from = taken;
    for (const cause of ['unfunded', 'disputed'] as const) {
      const step = Math.min(cost - from, short[cause]);
      if (step > 0) flag(risks, cause, lostEarning(earning, cost, from, from + step), showId);
      short[cause] -= step;
      from += step;
    }
  }
  if (debt === 0) return;
  const listed = gifts.slice(0, limits.pageSize).map(({ id, at, earning, cost, taken }) => ({
    id,
    at,
    guestId: earning.guestId ?? '',
    guestName: earning.guestName,
    stars: 0 - lostEarning(earning, cost, taken, cost).stars,
    cost: cost - taken,
  }));
  risks.debts.push({ ...buyer, gifts: listed });
}

/** Stars that guests could still lose to an open dispute, or to a wallet's debt. Each counts once. */
export async function riskyStars(): Promise<Risks> {
  const risks: Risks = { debts: [], flags: new Map() };
  const buyers = new Map<string, { userId: string; username: string; orders: Order[] }>();
  for (const order of await listWatchedOrders()) {
    const { sale } = order;
    if (sale.kind === 'package') {
      const orders = [...(buyers.get(sale.clerkId)?.orders ?? []), order];
      buyers.set(sale.clerkId, { userId: sale.clerkId, username: sale.username, orders });
    } else if (isInquiry(order)) {
      const left = reversedEarning(sale.earning, reversedStars(order), receivedStars(sale));
      flag(risks, 'disputed', left, sale.showId);
    }
  }

  const wallets = await readAll([...buyers.keys()].map(walletSlot));
  await pMap(
    buyers.values(),
    ({ orders, ...buyer }, at) =>
      flagWallet(risks, { ...buyer, balance: wallets[at]?.stars ?? 0 }, orders),
    { concurrency: 8 },
  );
  risks.debts.sort((a, b) => a.balance - b.balance);
  return risks;
}

/** A guest's flagged stars, which are never more than they hold. */
export function flaggedStars(
  { flags }: Risks,
  { id, owed }: { id: string; owed: Amount },
): { disputedStars: number; unfundedStars: number } {
  const starsOf = (cause: Flag['cause']): number =>
    total(flags.get(id)?.filter((each) => each.cause === cause) ?? []).stars;
  const held = Math.max(0, owed.stars);
  const unfundedStars = Math.min(held, starsOf('unfunded'));
  return { unfundedStars, disputedStars: Math.min(held - unfundedStars, starsOf('disputed')) };
}

/** Notes on each open show what is flagged of it. Flags of shows that are paid go to the newest. */
export function withFlags<Show extends ShowHolding>(
  { flags }: Risks,
  guestId: string,
  shows: Show[],
): (Show & OpenShow)[] {
  const open = shows.map(({ showId }) => showId);
  const placeOf = ({ showId }: Flag) => (open.includes(showId) ? showId : open.at(-1));
  return shows.map((show) => {
    const own = flags.get(guestId)?.filter((each) => placeOf(each) === show.showId) ?? [];
    const { stars, valueMillicents } = total(own);
    return { ...show, flagged: { stars, valueMillicents } };
  });
}
