import { starsReversedBy } from '#shared/covered-fee';
import type { Pending } from '../store/entities/moderation';
import { orderSlot } from '../store/entities/orders';
import { readAll } from '../store/table';

/** A tip's alert has the id of its gift entry, which is its order's and this suffix. */
const TIP_ID = /^(.+)-2$/;

/** How many of each waiting gift's stars were refunded or taken back, by the pending gift's id. */
export async function refundedStarsOf(waiting: Pending[]): Promise<Map<string, number>> {
  const tips = waiting.flatMap(({ id, draft }) => {
    const orderId = TIP_ID.exec(draft.id)?.[1];
    return orderId ? { id, stars: draft.stars, slot: orderSlot(orderId) } : [];
  });
  const orders = await readAll(tips.map(({ slot }) => slot));
  return new Map([
    ...waiting.flatMap(({ id, takenBackStars }): [string, number][] =>
      takenBackStars ? [[id, takenBackStars]] : [],
    ),
    ...tips.flatMap(({ id, stars }, index): [string, number][] => {
      const order = orders[index];
      if (!order) return [];
      const { sale, refundedCents, chargedBackCents } = order;
      const cents = Math.min(refundedCents + chargedBackCents, sale.amountCents);
      return cents > 0 ? [[id, starsReversedBy(sale, stars, cents)]] : [];
    }),
  ]);
}
