// What one guest is owed in money, from the rules alone. Amounts are in thousandths of a cent.

/** The share of the gifts from one stretch of time. */
export interface Share {
  percent: number;
}

/** A gift's worth is its value at its share. */
export interface Holding {
  stars: number;
  value: number;
  worth: number;
}

export interface Clearing extends Holding {
  manner: 'hand' | 'transfer' | 'write-off';
  cents: number;
  returnedCents: number;
  /** By how much its worth may be off. */
  doubt: number;
}

/** The least and the most that a figure may be. */
export type Range = [number, number];

/** Where shares are mixed, each refund and payout may round away a thousandth of a cent. */
const ROUNDING_A_MONTH = 100;

export const centsAt = (value: number, percent: number): number =>
  Math.floor((value * percent) / 100_000);

export class GuestModel {
  share: Share = { percent: 100 };
  readonly clearings: Clearing[] = [];
  readonly shareChangeCents: Range = [0, 0];
  private readonly shares = [this.share];
  private readonly cleared: Holding = { stars: 0, value: 0, worth: 0 };
  /** Zero while all that they hold is at one share, and every figure is exact. */
  private doubt = 0;

  /** Whether that amount is the share of that value. One that was rounded down may be a little more. */
  mayPay(value: number, cents: number): boolean {
    const { percent } = this.share;
    return this.doubt > 0 || [value, value + 1].some((each) => centsAt(each, percent) === cents);
  }

  /** Among mixed shares only the amount paid tells what was cleared, and it is in whole cents. */
  clear(asked: Pick<Clearing, 'manner' | 'stars' | 'value' | 'cents'>): Clearing {
    const doubt = this.doubt > 0 ? 500 : 0;
    const worth = doubt ? asked.cents * 1_000 + 500 : (asked.value * this.share.percent) / 100;
    const clearing = { ...asked, worth, doubt, returnedCents: 0 };
    this.clearings.push(clearing);
    this.count(clearing, 1);
    this.doubt += doubt;
    return clearing;
  }

  /** That part of a transfer is owed again, at what it was worth when it was paid. */
  giveBack(clearing: Clearing, returnedCents: number): void {
    if (returnedCents === clearing.returnedCents) return;
    this.count(clearing, -1);
    clearing.returnedCents = returnedCents;
    this.count(clearing, 1);
    if (clearing.doubt || clearing.worth !== (clearing.value * this.share.percent) / 100)
      this.doubt += clearing.doubt + ROUNDING_A_MONTH;
  }

  changeShare(percent: number, appliesTo: 'unpaid' | 'future', earned: Holding): void {
    if (appliesTo === 'future') {
      this.shares.push((this.share = { percent }));
      this.doubt += ROUNDING_A_MONTH;
    }
    const { value, worth } = this.owed(earned);
    const change = appliesTo === 'future' ? 0 : (value * percent) / 100 - worth;
    this.shareChangeCents[0] += Math.trunc((change - this.doubt - 1) / 1_000);
    this.shareChangeCents[1] += Math.trunc((change + this.doubt + 1) / 1_000);
    if (appliesTo === 'future') return;
    for (const share of this.shares) share.percent = percent;
    this.cleared.worth = (this.cleared.value * percent) / 100;
    this.doubt = 0;
  }

  owed(earned: Holding): Holding {
    const { stars, value, worth } = this.cleared;
    return {
      stars: earned.stars - stars,
      value: earned.value - value,
      worth: earned.worth - worth,
    };
  }

  /** What is due or, below zero, overpaid. */
  balanceCents(earned: Holding): Range {
    const { value, worth } = this.owed(earned);
    const middle = this.doubt ? worth : (value * this.share.percent) / 100;
    const cents = (amount: number): number => Math.trunc(amount / 1_000) || 0;
    return [cents(middle - this.doubt), cents(middle + this.doubt)];
  }

  private count({ stars, value, worth, cents, returnedCents }: Clearing, sign: number): void {
    const kept = (whole: number): number =>
      returnedCents ? (whole * (cents - returnedCents)) / cents : whole;
    this.cleared.stars += sign * Math.trunc(kept(stars));
    this.cleared.value += sign * Math.trunc(kept(value));
    this.cleared.worth += sign * kept(worth);
  }
}
