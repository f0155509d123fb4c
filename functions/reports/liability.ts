import type { Report } from '#shared/contracts/shows';
import { centsPerUnit } from '#shared/minor-units';
import { proportion } from '#shared/money';
import { walletSlot } from '../store/entities/entries';
import { foldHeadSlot } from '../store/entities/fold-head';
import { listWatchedOrders } from '../store/entities/orders';
import { rulesSlot } from '../store/entities/settings';
import { readAll } from '../store/table';

/** Only a reversed package takes a wallet below zero, and its order is then watched. */
async function starsInDebt(): Promise<number> {
  const orders = await listWatchedOrders();
  const buyers = new Set(
    orders.flatMap(({ sale }) => (sale.kind === 'package' ? sale.clerkId : [])),
  );
  const wallets = await readAll([...buyers].map(walletSlot));
  return wallets.reduce((sum, { stars }) => sum - Math.min(0, stars), 0);
}

/** The wallets above zero. One viewer's debt does not lessen what the others can give. */
export async function liability(): Promise<Report['liability']> {
  const [[{ books }, { currency, conversionRate }], debtStars] = await Promise.all([
    readAll([foldHeadSlot(), rulesSlot()]),
    starsInDebt(),
  ]);
  const stars = books.walletStars + debtStars;
  return { stars, cents: proportion(stars, centsPerUnit(currency), conversionRate), debtStars };
}
