import type Stripe from 'stripe';
import type { Records } from '../records';
import { balanceTransaction, movesOf } from './balance-moves';
import { nowSeconds, randomKey, type BalanceTransaction, type Checkout } from './objects';

/** A balance transaction, and the object that its `source` expands to. */
export interface Movement {
  move: BalanceTransaction;
  source?: object;
}

type Addition = Pick<BalanceTransaction, 'type' | 'amount' | 'currency'> &
  Partial<Pick<BalanceTransaction, 'fee' | 'description'>> & { source?: { id: string } };

/** The account's balance: what its checkouts moved, and all else that was added. */
export class Balance {
  constructor(
    private readonly checkouts: Records<Checkout>,
    private readonly added: Records<Movement>,
  ) {}

  /** Oldest first. */
  movements(): Movement[] {
    return [...this.checkouts.all().flatMap(movesOf), ...this.added.all()].sort(
      (a, b) => a.move.created - b.move.created,
    );
  }

  /** In Stripe's units. It may be below zero. */
  available(currency: string): number {
    return this.movements()
      .filter(({ move }) => move.currency === currency)
      .reduce((sum, { move }) => sum + move.net, 0);
  }

  /** As `GET /v1/balance` answers. */
  summary(): Pick<Stripe.Balance, 'object' | 'livemode' | 'available' | 'pending'> {
    const currencies = [...new Set(this.movements().map(({ move }) => move.currency))];
    return {
      object: 'balance',
      livemode: false,
      available: currencies.map((currency) => ({ currency, amount: this.available(currency) })),
      pending: currencies.map((currency) => ({ currency, amount: 0 })),
    };
  }

  /**
   * Money that no checkout moved: a transfer, a payout to the bank, a top-up or a bill of Stripe's.
   * It counts from the moment of the call, before it is on disk.
   */
  async add({ source, ...addition }: Addition): Promise<BalanceTransaction> {
    const id = `txn_${randomKey()}`;
    const move = balanceTransaction({
      ...addition,
      id,
      created: nowSeconds(),
      source: source?.id ?? null,
    });
    await this.added.set(id, { move, source });
    return move;
  }

  clear(): Promise<void> {
    return this.added.clear();
  }
}
