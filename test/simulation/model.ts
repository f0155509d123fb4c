// What the books must say, from the rules alone. It shares no code with the product, and hears
// only what users asked for, whether that was accepted, and what happened at Stripe.

import { GuestModel, type Holding, type Share } from './guest-model';

interface Part {
  guestId: string;
  stars: number;
  value: number;
  share: Share;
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
  month: number;
  /** Stripe's own figure counts once it is `known`. */
  fee: { trueCents: number; estimateCents: number; known: boolean };
  refunds: number[];
  dispute?: { status: string; cents: number };
  /** Stripe takes it with the first chargeback, and keeps it. */
  disputeFeeCents?: number;
  wasReversed?: boolean;
}

export type Given = Gift | Order | OutsideTip;

export interface CardFee {
  basisPoints: number;
  fixedCents: number;
}

/** What each currency's show starts with. */
export const CURRENCIES = {
  usd: { centsPerUnit: 100, rates: [100, 100, 7, 33, 250], packageCents: [549, 1099] },
  jpy: { centsPerUnit: 1, rates: [1, 1, 3, 7], packageCents: [550, 1100] },
};
export type Currency = keyof typeof CURRENCIES;

export const STATUSES_THAT_TAKE_MONEY = ['needs_response', 'under_review', 'lost'];

export function sum<T>(all: T[], amountOf: (each: T) => number): number {
  return all.reduce((total, each) => total + amountOf(each), 0);
}

/** What a seat gets when stars are dealt like cards, round and round from the first seat. */
function dealt(stars: number, seat: number, seats: number): number {
  return Math.ceil((stars - seat) / seats) || 0;
}

export function feeOn(cents: number, { basisPoints, fixedCents }: CardFee): number {
  return Math.round((cents * basisPoints) / 10_000) + fixedCents;
}

export function refundedCents(order: Order): number {
  return sum(order.refunds, (cents) => cents);
}

export function lostCents(order: Order): number {
  const { status = '', cents = 0 } = order.dispute ?? {};
  return Math.min(
    order.cents,
    refundedCents(order) + (STATUSES_THAT_TAKE_MONEY.includes(status) ? cents : 0),
  );
}

export function lostStars(given: Given): number {
  if ('voided' in given) return given.voided ? given.stars : 0;
  const [lost, whole] =
    'cost' in given ? [given.takenBack, given.cost] : [lostCents(given), given.cents];
  return Math.floor((given.stars * lost) / whole);
}

/** What the guests still have of a gift or a paid tip. */
export function keptParts(given: Given): Part[] {
  return (given.parts ?? []).map((part, seat, { length }) => {
    const lost = dealt(lostStars(given), seat, length);
    const value = part.value - Math.floor((part.value * lost) / part.stars);
    return { ...part, stars: part.stars - lost, value };
  });
}

export class Model {
  /** Counted from the first. */
  month = 0;
  rate = 100;
  multiplier = 2;
  estimate: CardFee = { basisPoints: 0, fixedCents: 0 };
  readonly gifts: Gift[] = [];
  readonly outsideTips: OutsideTip[] = [];
  readonly orders: Order[] = [];
  readonly adjustments: { userId: string; amount: number }[] = [];
  readonly guests = new Map<string, GuestModel>();

  constructor(readonly currency: Currency) {}

  get payments(): Order[] {
    return this.orders.filter(({ paid }) => paid);
  }

  guest(id: string): GuestModel {
    const guest = this.guests.get(id) ?? new GuestModel();
    this.guests.set(id, guest);
    return guest;
  }

  starsFor(cents: number): number {
    return Math.floor((cents * this.rate) / CURRENCIES[this.currency].centsPerUnit);
  }

  /** In thousandths of a cent. */
  valueOf(stars: number): number {
    return Math.floor((stars * 1_000 * CURRENCIES[this.currency].centsPerUnit) / this.rate);
  }

  partsOf(stars: number, guestIds: string[]): Part[] {
    return guestIds.map((guestId, seat) => {
      const own = dealt(stars, seat, guestIds.length);
      return { guestId, stars: own, value: this.valueOf(own), share: this.guest(guestId).share };
    });
  }

  wallets(): Map<string, number> {
    const wallets = new Map<string, number>();
    const add = (id: string, stars: number) => wallets.set(id, (wallets.get(id) ?? 0) + stars);
    for (const { userId, amount } of this.adjustments) add(userId, amount);
    for (const { userId, takenBack, cost } of this.gifts) add(userId, takenBack - cost);
    for (const order of this.payments)
      if (order.userId) add(order.userId, order.stars - lostStars(order));
    return wallets;
  }

  /** Each guest with all that they have earned, less reversals. */
  earnings(): { id: string; guest: GuestModel; earned: Holding }[] {
    const all = [...this.gifts, ...this.outsideTips, ...this.payments].flatMap(keptParts);
    return [...this.guests].map(([id, guest]) => {
      const parts = all.filter(({ guestId }) => guestId === id);
      const earned = {
        stars: sum(parts, ({ stars }) => stars),
        value: sum(parts, ({ value }) => value),
        worth: sum(parts, ({ value, share }) => value * share.percent) / 100,
      };
      return { id, guest, earned };
    });
  }
}
