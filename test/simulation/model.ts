// What the books must say, from the rules alone. It shares no code with the product, and hears
// only what users asked for, whether that was accepted, and what happened at Stripe.

interface Part {
  guestId: string;
  stars: number;
  valueMillicents: number;
}

export interface Gift {
  id: string;
  userId: string;
  /** One guest, or the whole panel. */
  parts: Part[];
  stars: number;
  cost: number;
  /** How much of its cost went back to the wallet. */
  takenBack: number;
}

interface OutsideTip {
  id: string;
  externalId: string;
  stars: number;
  parts: Part[];
  voided: boolean;
}

export interface Order {
  id: string;
  cents: number;
  /** What the wallet or the guest gets. */
  stars: number;
  userId?: string;
  parts?: Part[];
  paid: boolean;
  refunds: number[];
  dispute?: { status: string; cents: number };
}

/** What each currency's show starts with. */
export const CURRENCIES = {
  usd: { centsPerUnit: 100, rates: [100, 100, 7, 33, 250], packageCents: [549, 1099] },
  jpy: { centsPerUnit: 1, rates: [1, 1, 3, 7], packageCents: [550, 1100] },
};
export type Currency = keyof typeof CURRENCIES;

const STATUSES_THAT_TAKE_MONEY = ['needs_response', 'under_review', 'lost'];

function add(totals: Map<string, number>, key: string, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

/** What a seat gets when stars are dealt like cards, round and round from the first seat. */
function dealt(stars: number, seat: number, seats: number): number {
  return Math.ceil((stars - seat) / seats) || 0;
}

export function refundedCents(order: Order): number {
  return order.refunds.reduce((sum, cents) => sum + cents, 0);
}

function lostCents(order: Order): number {
  const { status = '', cents = 0 } = order.dispute ?? {};
  return Math.min(
    order.cents,
    refundedCents(order) + (STATUSES_THAT_TAKE_MONEY.includes(status) ? cents : 0),
  );
}

export class Model {
  rate = 100;
  multiplier = 2;
  readonly gifts: Gift[] = [];
  readonly outsideTips: OutsideTip[] = [];
  readonly orders: Order[] = [];
  readonly adjustments: { userId: string; amount: number }[] = [];
  readonly clearings: {
    guestId: string;
    stars: number;
    statement?: { valueCents: number; amountCents: number };
  }[] = [];

  constructor(readonly currency: Currency) {}

  starsFor(cents: number): number {
    return Math.floor((cents * this.rate) / CURRENCIES[this.currency].centsPerUnit);
  }

  valueOf(stars: number): number {
    return Math.floor((stars * 1_000 * CURRENCIES[this.currency].centsPerUnit) / this.rate);
  }

  partsOf(stars: number, guestIds: string[]): Part[] {
    return guestIds.map((guestId, seat) => {
      const own = dealt(stars, seat, guestIds.length);
      return { guestId, stars: own, valueMillicents: this.valueOf(own) };
    });
  }

  books() {
    const [wallets, owed, earnedValue] = [
      new Map<string, number>(),
      new Map<string, number>(),
      new Map<string, number>(),
    ];
    const alerts = new Map<string, number>();
    const card = { paidCents: 0, reversedCents: 0, paidOutCents: 0 };
    const earn = (parts: Part[], lostStars: number): void =>
      parts.forEach(({ guestId, stars, valueMillicents }, seat, { length }) => {
        const lost = dealt(lostStars, seat, length);
        add(owed, guestId, stars - lost);
        add(earnedValue, guestId, valueMillicents - Math.floor((valueMillicents * lost) / stars));
      });

    for (const { userId, amount } of this.adjustments) add(wallets, userId, amount);
    for (const gift of this.gifts) {
      alerts.set(gift.id, gift.stars);
      add(wallets, gift.userId, gift.takenBack - gift.cost);
      earn(gift.parts, Math.floor((gift.stars * gift.takenBack) / gift.cost));
    }
    for (const tip of this.outsideTips) {
      alerts.set(tip.id, tip.stars);
      for (const { guestId, stars, valueMillicents } of tip.voided ? [] : tip.parts) {
        add(owed, guestId, stars);
        add(earnedValue, guestId, valueMillicents);
      }
    }
    for (const order of this.orders.filter(({ paid }) => paid)) {
      const lostStars = Math.floor((order.stars * lostCents(order)) / order.cents);
      card.paidCents += order.cents;
      card.reversedCents += lostCents(order);
      if (order.userId) add(wallets, order.userId, order.stars - lostStars);
      if (!order.parts) continue;
      alerts.set(order.id, order.stars);
      earn(order.parts, lostStars);
    }
    for (const { guestId, stars, statement } of this.clearings) {
      add(owed, guestId, -stars);
      card.paidOutCents += statement?.amountCents ?? 0;
    }
    return { wallets, owed, earnedValue, alerts, card };
  }
}
