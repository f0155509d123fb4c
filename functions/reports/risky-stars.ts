import pMap from 'p-map';
import type { Debt } from '#shared/contracts/payouts';
import { limits } from '#shared/limits';
import { takeBackId } from '../ledger/take-back';
import { disputeEffect } from '../payments/disputes';
import {
  listEntries,
  partsOf,
  walletSlot,
  type Earning,
  type Entry,
} from '../store/entities/entries';
import { listTroubledOrders, type Order } from '../store/entities/orders';
import { readAll } from '../store/table';

type Gifts = (Debt['gifts'][number] & Earning)[];

export interface Risks {
  debts: Debt[];
  /** By guest id. */
  disputedStars: Map<string, number>;
  unfundedStars: Map<string, number>;
}

function addStars(byGuest: Map<string, number>, gifts: Earning[]): void {
  for (const { guestId, stars } of gifts.flatMap(partsOf))
    byGuest.set(guestId, (byGuest.get(guestId) ?? 0) + stars);
}

/** A wallet's gifts since the first of these purchases that were not taken back, newest first. */
function giftsSince(entries: Entry[], orders: Order[]): Gifts {
  const ids = new Set(entries.map(({ id }) => id));
  const [since = ''] = orders.map(({ paidAt }) => paidAt).sort();
  return entries.flatMap(({ id, kind, at, amount, earning }) =>
    kind === 'gift' && earning && at >= since && !ids.has(takeBackId(id))
      ? [{ ...earning, guestId: earning.guestId ?? '', id, at, cost: -amount }]
      : [],
  );
}

/** The gifts that purchases paid for: the first ones after them, until their stars were spent. */
function paidBy(orders: Order[], giftsNewestFirst: Gifts): Gifts {
  let unspent = orders.reduce((stars, { sale }) => stars + sale.stars, 0);
  return giftsNewestFirst.toReversed().filter(({ cost }) => (unspent -= cost) + cost > 0);
}

/** Stars that guests hold from payments that are disputed, or that were reversed after being spent. */
export async function riskyStars(): Promise<Risks> {
  const risks: Risks = { debts: [], disputedStars: new Map(), unfundedStars: new Map() };
  const isDisputed = (order: Order): boolean => disputeEffect(order.disputeStatus)?.open ?? false;
  const buyers = new Map<string, { userId: string; username: string; orders: Order[] }>();
  for (const order of await listTroubledOrders()) {
    const { sale } = order;
    if (sale.kind === 'package') {
      const orders = [...(buyers.get(sale.clerkId)?.orders ?? []), order];
      buyers.set(sale.clerkId, { userId: sale.clerkId, username: sale.username, orders });
    } else if (isDisputed(order)) addStars(risks.disputedStars, [sale.earning]);
  }

  const wallets = await readAll([...buyers.keys()].map(walletSlot));
  await pMap(
    buyers.values(),
    async ({ orders, ...buyer }, index) => {
      const disputed = orders.filter(isDisputed);
      const balance = wallets[index]?.stars ?? 0;
      if (disputed.length === 0 && balance >= 0) return;

      const entries = await listEntries(`user:${buyer.userId}`);
      addStars(risks.disputedStars, paidBy(disputed, giftsSince(entries, disputed)));
      if (balance >= 0) return;
      const gifts = giftsSince(
        entries,
        orders.filter(({ reversals }) => reversals > 0),
      );
      addStars(risks.unfundedStars, gifts);
      risks.debts.push({ ...buyer, balance, gifts: gifts.slice(0, limits.pageSize) });
    },
    { concurrency: 8 },
  );
  risks.debts.sort((a, b) => a.balance - b.balance);
  return risks;
}
